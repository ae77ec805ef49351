"""Each language's letters, commonest first, and the code pages that it was written in."""

_WESTERN = ("cp1252", "mac-roman", "cp850", "iso8859-15")
_CENTRAL = ("cp1250", "iso8859-2", "cp852")
_BALTIC = ("cp1257", "iso8859-4")
_CYRILLIC = ("cp1251", "koi8-u", "cp866", "iso8859-5")
_ARABIC = ("cp1256", "iso8859-6")

_ALPHABETS = {
    "ar": ("اليوتمرنبعدةسهفقحكجأشصطخزضغإثئذءىظؤآ", _ARABIC),
    "bg": ("аиетнорслвкпдмзяъбугчжцхшйфщюь", _CYRILLIC),
    "bn": ("ার্েিনকবসতযলমপ়ুদটোজগশীহইডভচষআঅধছফখউণওথএংূৃঁঙঠঘঞৌঝৈৎঃঢঈঐঋঔঊ", ()),
    "ca": ("aeristnoclumdpgbvfxàóhqjyèízòkéçwïúü", _WESTERN),
    "cs": ("oenatlirvskpudmícházybjěřéýčšžůgfúxwňťóďq", _CENTRAL),
    "da": ("ernstaildogkmufbvphyæøcjåwzxqé", _WESTERN),
    "de": ("enrtisalhgucobdmkfpwzväüößyjxq", _WESTERN),
    "el": ("ασιοετνρκπμλυςηάίγέδόωήύχφθβώζξψϊΐϋΰ", ("cp1253", "iso8859-7")),
    "en": ("eairsntolcdumgphbyfvkwxjzqé", _WESTERN),
    "es": ("aeorisntcdlmupbgvfóhíjzáyqxéñúkwü", _WESTERN),
    "et": ("aeistlunkomrdvgphjäõbüöfšžzcywxq", (*_BALTIC, "cp1252")),
    "fa": ("ایرنمودتهبسلشکزفگخعجپقحآصطچغضذئظثژأءؤ", _ARABIC),
    "fi": ("iatenslkourmväphyjdögbcfwxzqå", _WESTERN),
    "fil": ("anitglsoepmrukbdyhcwvfjzxqñ", _WESTERN),
    "fr": ("eiranstoulcémpdgbvhfqyxèjzêâçôkwîïûœëàùüÿæ", _WESTERN),
    "he": ("ויהרתמלבשנאםקחעדפסכגטצןזךףץ", ("cp1255",)),
    "hi": ("ार्िनकसंीेतलमोपयवदजगबुहटडशच़ूअखफधभैआएषइणउथईौॉछँठओघढृझऊञऑऔःऐऋॅङ", ()),
    "hu": ("telasnkriozámgédvbyhjupfócöőíüúűwxq", _CENTRAL),
    "id": ("aneirtskmulpogdbhycjwfvzxq", _WESTERN),
    "is": ("arinsleutgmkfðdohvjbóáypöæíúþéýxcwzq", _WESTERN),
    "it": ("aieortnsclmdpugvfbzhàqòìèéùykwjx", _WESTERN),
    "lt": ("iasnteorukmlpdvgjėyšbųžącįčūfzęh", _BALTIC),
    "lv": ("aisetrunoāmklpdjvīzēgbcšņūfļžhķģč", _BALTIC),
    "mk": ("аиеотнрсвлкпдумзбјгчшцжњфхќџѓљѕ", _CYRILLIC),
    "ms": ("aneirtskmulgpodhbycjwfvzxq", _WESTERN),
    "nb": ("erntsailokdgmuvpfbhyjøåæcwxzqé", _WESTERN),
    "nl": ("enriatosldgkmuhcvpbjwfzyxëqïéèüö", _WESTERN),
    "pl": ("aieonrzwcsytkpmduljłgbhąęóśćżfńź", _CENTRAL),
    "pt": ("aeorisntcdmlupgvbfhçãázxjqíóéõêâúôykwàü", _WESTERN),
    "ro": ("ieartnlocusmpdăgbvțfzhșîâjxykwq", (*_CENTRAL, "iso8859-16")),
    "ru": ("оаеинртслвкпмдуыяьзгбйчхжюшцфщэёъ", _CYRILLIC),
    "sh": ("aioenrtsljukvmpdzgbcčšhžćfđ", _CENTRAL),
    "sk": ("aoenirtvlskpmducházybjíýčéúšžťgfľóňxôäďĺŕwq", _CENTRAL),
    "sl": ("aieonrltsvjpkmduzgbčchšžf", _CENTRAL),
    "sr": ("аиоенртсјуквмпдлзгбцчшхжћњљфђџ", _CYRILLIC),
    "sv": ("aerntsilkdogmuvpäfböhcyåjxwzéq", _WESTERN),
    "ta": ("்ிகுதாரமபடவனலையளசறநேணெஅோஙழொஇீூஉஎஆஸஜஒஷஏஞஹஓஊஈஐஃௌஔ", ()),
    "tr": ("arnleimktdısyoubzşgcğühpçvöfjâîû", ("cp1254", "cp857")),
    "uk": ("аонирітвселкпудмзьягбчйхюцшжєїфщґ", _CYRILLIC),
    "ur": ("ایرونلمتکسبہدںےھٹپجگشفعئزقچحڈخصڑطآغضذظثؤءۂۃژۓ", _ARABIC),
    "vi": (
        "naiethrocsglmudpbykvxđáưạàqốêôếảấúóệộắơớíậâéềọầùụòồợờãăịìứặẩổểủỏèỉựởừẹẫửẻằễũỗĩỡữẽõýẳỷỳẵỵỹ",
        (),
    ),
}

LETTERS = {language: letters for language, (letters, _) in _ALPHABETS.items()}
CODE_PAGES = {language: pages for language, (_, pages) in _ALPHABETS.items() if pages}
