//! The data files that come with the package, each opened when it is first needed.
//!
//! Beside each file stands its CRC-32 in hex, as `NAME.crc32`, which data/common/shipped.py writes.
//! No file is handed out unless it matches, so the readers need no checks of their own for damage.

use std::any::Any;
use std::sync::Arc;

use crate::lazy::Lazy;
use crate::{Error, Result};

/// A file's content, which the caller has mapped or read.
pub type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;
type Open = dyn Fn(&str) -> Result<Bytes> + Send + Sync;

pub trait DataFile: Any + Send + Sync + Sized {
    const NAME: &str;
    /// Whether each language has a file of this name. That of English is not in a folder.
    const IS_BY_LANGUAGE: bool = false;

    /// None if it is not in the format. It should touch little, since a command waits for it.
    fn read(bytes: Bytes) -> Option<Self>;
}

pub struct Shipped {
    open: Arc<Open>,
    /// The folder of the language whose files are meant; none for English.
    language_folder: Option<String>,
    first: Lazy<Opened>,
}

/// A link in the chain of the files opened so far, which grows without a lock.
struct Opened {
    file: Arc<dyn Any + Send + Sync>,
    next: Lazy<Opened>,
}

impl Shipped {
    /// `open` gives the content of a file by its name.
    pub fn new(open: impl Fn(&str) -> Result<Bytes> + Send + Sync + 'static) -> Self {
        Self { open: Arc::new(open), language_folder: None, first: Lazy::new() }
    }

    /// The same files, but with another language's where each language has its own.
    pub fn in_language(&self, folder: &str) -> Self {
        Self { open: self.open.clone(), language_folder: Some(folder.into()), first: Lazy::new() }
    }

    pub fn is_english(&self) -> bool {
        self.language_folder.is_none()
    }

    pub fn open(&self, name: &str) -> Result<Bytes> {
        let (content, stated) = ((self.open)(name)?, (self.open)(&format!("{name}.crc32"))?);
        let checksum = format!("{:08x}", crc32fast::hash((*content).as_ref()));
        let is_sound = checksum.as_bytes() == (*stated).as_ref().trim_ascii();
        if is_sound { Ok(content) } else { Err(damaged(name)) }
    }

    pub fn get<T: DataFile>(&self) -> Result<Arc<T>> {
        let mut link = &self.first;
        loop {
            let opened = link.get_or_try_init(|| {
                let name = match &self.language_folder {
                    Some(folder) if T::IS_BY_LANGUAGE => format!("{folder}/{}", T::NAME),
                    _ => T::NAME.into(),
                };
                let file = T::read(self.open(&name)?).ok_or_else(|| damaged(&name))?;
                Ok(Opened { file: Arc::new(file), next: Lazy::new() })
            })?;
            match opened.file.clone().downcast() {
                Ok(file) => return Ok(file),
                Err(_) => link = &opened.next,
            }
        }
    }
}

pub fn damaged(name: &str) -> Error {
    Error::Data(format!("the data file {name} is damaged: install hangwise again"))
}
