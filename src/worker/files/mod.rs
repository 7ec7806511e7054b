//! What the `files` module answers: reading and writing puzzles, and the calls about a batch.

mod batch;
mod report;

use super::{
    protocol::{FileContents, Form, Read, Unread, Write, Written},
    service::Handle,
};
use crate::{
    picture,
    sudoku::{
        formats,
        variant::formats::{FpuzzlesError, fpuzzles_caveat},
    },
};

#[derive(Default)]
pub struct Files {
    batch: Option<batch::Batch>,
}

impl Handle<Read> for Files {
    fn handle(&mut self, call: Read) -> Result<FileContents, Unread> {
        let (mut contents, mut unread) = (None::<FileContents>, None::<Unread>);
        for record in formats::read(&call.bytes) {
            match (record.titled(), &mut unread) {
                (Ok(titled), _) => {
                    let contents = contents.get_or_insert_with(|| FileContents {
                        first: Vec::new(),
                        count: 0,
                        unread: None,
                        position: record.position().cloned(),
                        notes: record.notes().into(),
                        notes_beyond_position: record.notes_beyond_position(),
                    });
                    contents.first.extend((contents.count < call.most).then_some(titled));
                    contents.count += 1;
                }
                (Err(_), Some(unread)) => unread.others += 1,
                (Err(cause), None) => {
                    unread = Some(Unread { line: Some(record.line), cause, others: 0 })
                }
            }
        }
        match (contents, unread) {
            (Some(contents), unread) => Ok(FileContents { unread, ..contents }),
            (None, unread) => {
                let unread = unread.expect("the reader gives at least one record");
                Err(Unread { line: unread.line.filter(|&line| line > 1), ..unread })
            }
        }
    }
}

impl Handle<Write> for Files {
    fn handle(&mut self, Write { titled, form }: Write) -> Result<Written, FpuzzlesError> {
        let (text, caveat) = match form {
            Form::Text(format) => (format.header().to_owned() + &format.write(&titled), None),
            Form::Svg => (picture::svg(&titled), None),
            Form::Link(site) => (site.link(&titled)?, fpuzzles_caveat(&titled.puzzle)),
        };
        Ok(Written { text, caveat: caveat.map(String::from) })
    }
}
