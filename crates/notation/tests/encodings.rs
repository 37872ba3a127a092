//! Each encoding gives the text that was written, and changes nothing in it.

use mancala_notation::decode;

#[test]
fn utf8_and_marked_utf16_read_alike() {
    for written in ["[South \"Zoé 🌱\"]\r\n1. A\u{2028}a\r", "— A game\n"] {
        let marked = format!("\u{feff}{written}");
        let forms: [Vec<u8>; 4] = [
            written.into(),
            marked.clone().into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for bytes in forms {
            assert_eq!(decode(&bytes), written, "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn a_name_in_a_legacy_encoding_reads_as_written() {
    for (encoding, name) in [
        (encoding_rs::WINDOWS_1252, "Zoé “la sage”"),
        (encoding_rs::WINDOWS_1251, "Первый игрок"),
        (encoding_rs::WINDOWS_1254, "Işıklı Doğu"),
        (encoding_rs::GBK, "第一位棋手"),
    ] {
        let record = format!("[South \"{name}\"]\n\n1. A {{{name}}} a *\n");
        assert_eq!(decode(&encoding.encode(&record).0), record);
    }
}

#[test]
fn an_empty_file_is_empty_text() {
    assert_eq!(decode(b""), "");
}

#[test]
fn a_long_file_is_judged_from_where_its_ascii_ends() {
    for encoding in [
        encoding_rs::UTF_8,
        encoding_rs::WINDOWS_1251,
        encoding_rs::GBK,
    ] {
        let name = if encoding == encoding_rs::GBK {
            "第一位棋手"
        } else {
            "Первый игрок"
        };
        // The padding moves the end of what is judged through the bytes of a character.
        for padding in ["", " ", "  "] {
            let comments = format!("{name}{padding}{}", format!("{name} ").repeat(10_000));
            let file = format!("{}{{{comments}}}", "1. A a *\n".repeat(10_000));
            assert!(
                decode(&encoding.encode(&file).0) == file,
                "{}",
                encoding.name()
            );
        }
    }
}
