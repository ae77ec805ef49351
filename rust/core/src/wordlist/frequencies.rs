//! Reads a list of the Python package wordfreq: gzipped MessagePack, with a header and then an array
//! of tokens for each rarity.

use std::io::{BufReader, Read};

use flate2::bufread::GzDecoder;
use rmp::decode::{read_array_len, read_str_len};

/// How seldom a token occurs, in centibels: 300 is once in 10³ words, and 600 once in 10⁶.
pub type Rarity = u16;

/// The map `{"format": "cB", "version": 1}`.
const HEADER: &[u8] = b"\x82\xa6format\xa2cB\xa7version\x01";
/// Unzipping is quickest in large steps.
const BUFFER: usize = 1 << 17;

/// Calls `visit` with each token, commonest first. It stops after the rarity in which it has seen
/// `enough`. None if the file is damaged, or in another format.
///
/// A token comes as bytes, since to check them all for UTF-8 would take as long as to unzip them.
pub fn read(zipped: &[u8], enough: usize, mut visit: impl FnMut(&[u8], Rarity)) -> Option<()> {
    let mut file = BufReader::with_capacity(BUFFER, GzDecoder::new(zipped));
    let rarities = read_array_len(&mut file).ok()?.checked_sub(1)?;
    let mut header = [0; HEADER.len()];
    file.read_exact(&mut header).ok().filter(|()| header == HEADER)?;
    let (mut seen, mut token) = (0, vec![0; usize::from(u16::MAX)]);
    for rarity in 0..Rarity::try_from(rarities).ok()? {
        if seen >= enough {
            return Some(());
        }
        for _ in 0..read_array_len(&mut file).ok()? {
            let token = token.get_mut(..read_str_len(&mut file).ok()? as usize)?;
            file.read_exact(token).ok()?;
            visit(token, rarity);
            seen += 1;
        }
    }
    // The checksum is tested at the end.
    file.read_to_end(&mut token).ok().map(drop)
}
