//! The reader never panics, reads the same in pieces as whole, and what it reads can be written.
#![no_main]

use ninefold::sudoku::formats::{self, Format, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = formats::read(bytes);
    assert!(!whole.is_empty());

    // The first piece is enough to tell text from other files.
    let (head, rest) = bytes.split_at(bytes.len().min(64));
    let (mut reader, mut records) = (Reader::default(), Vec::new());
    for piece in [head].into_iter().chain(rest.chunks(13)) {
        reader.push(piece, &mut records);
    }
    reader.finish(&mut records);
    assert_eq!(records, whole);

    if let Ok(clues) = &whole[0].clues {
        for format in Format::ALL {
            let label = whole[0].label();
            let text = format.header().to_owned() + &format.write(clues, &label.title, &label.credit);
            let again = formats::read(text.as_bytes());
            assert!(matches!(&again[..], [only] if only.clues == whole[0].clues), "{text}");
        }
    }
});
