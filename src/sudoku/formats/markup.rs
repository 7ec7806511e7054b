//! OpenSudoku's XML, and tables in HTML.

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{
    DEPTH_LIMIT, Record, decode,
    jottings::marks_of_digits,
    line, reader,
    spot::{self, Spot},
    text,
};

/// `None` if no puzzle is found in it as markup.
pub fn read(line: u64, source: &str) -> Option<Vec<Record>> {
    let mut parser = Reader::from_str(source);
    parser.config_mut().check_end_names = false;
    parser.config_mut().allow_unmatched_ends = true;
    parser.config_mut().allow_dangling_amp = true;
    let mut page = Page { line, ..Page::default() };
    let (mut counted, mut depth) = (0, 0_usize);
    loop {
        let position = (parser.buffer_position() as usize).min(source.len());
        page.line +=
            memchr::memchr_iter(b'\n', &source.as_bytes()[counted..position]).count() as u64;
        counted = position;
        match parser.read_event() {
            Ok(Event::Start(_)) if depth == DEPTH_LIMIT && !page.is_html => {
                page.games.push(Record::refused(page.line, reader::too_deep()));
                break;
            }
            Ok(Event::Start(tag)) => {
                depth += 1;
                page.open(&tag);
            }
            Ok(Event::Empty(tag)) => {
                page.open(&tag);
                page.close(tag.name().as_ref());
            }
            Ok(Event::End(tag)) => {
                depth = depth.saturating_sub(1);
                page.close(tag.name().as_ref());
            }
            Ok(Event::Text(text)) => page.inner += &String::from_utf8_lossy(&text),
            Ok(Event::CData(text)) => page.inner += &String::from_utf8_lossy(&text),
            Ok(Event::GeneralRef(name)) => {
                let reference = format!("&{};", String::from_utf8_lossy(&name));
                page.inner += &unescape(&reference).unwrap_or(" ".into());
            }
            Ok(Event::Eof) if depth == 0 || page.games.is_empty() => break,
            Ok(Event::Eof) | Err(_) => {
                page.games.push(Record::refused(page.line, "the XML is cut short or damaged"));
                break;
            }
            Ok(_) => {}
        }
    }
    let records = match page.games.is_empty() {
        true => text::read_inner(line, &(page.text + &page.inner)),
        false => page.games,
    };
    (!records.is_empty()).then_some(records)
}

#[derive(Default)]
struct Page {
    line: u64,
    is_html: bool,
    games: Vec<Record>,
    /// The collection's name and author, and how many of its games have been seen.
    name: String,
    author: String,
    count: usize,
    /// The text since the last tag that ends a cell or a line.
    inner: String,
    /// All earlier text, with a table's rows as lines of fields.
    text: String,
}

impl Page {
    fn open(&mut self, tag: &BytesStart) {
        let attribute = |name: &str| {
            let mut attributes = tag.html_attributes().flatten();
            let found = attributes.find(|attribute| attribute.key.as_ref() == name.as_bytes())?;
            Some(unescape(&String::from_utf8_lossy(&found.value)).ok()?.into_owned())
        };
        match &tag.name().as_ref().to_ascii_lowercase()[..] {
            b"game" => {
                let mut record = game(self.line, &attribute("data").unwrap_or_default());
                self.count += 1;
                let is_named = !self.name.is_empty();
                let title = is_named.then(|| format!("{} {}", self.name, self.count));
                record.name(&title.unwrap_or_default(), &self.author);
                self.games.push(record);
            }
            b"folder" => (self.name, self.count) = (attribute("name").unwrap_or_default(), 0),
            b"input" => self.inner += &attribute("value").unwrap_or_default(),
            b"name" | b"author" | b"td" | b"th" | b"tr" => self.inner.clear(),
            b"html" | b"table" | b"body" => self.is_html = true,
            b"br" => self.inner.push('\n'),
            _ => {}
        }
    }

    fn close(&mut self, name: &[u8]) {
        match &name.to_ascii_lowercase()[..] {
            b"name" => self.name = self.inner.trim().into(),
            b"author" => self.author = self.inner.trim().into(),
            b"td" | b"th" => self.text += &format!("{}\t", self.inner.trim()),
            b"tr" if self.text.ends_with('\t') => {
                self.text.pop();
                self.text.push('\n');
            }
            b"script" | b"style" => {}
            b"p" | b"pre" | b"h1" | b"h2" | b"caption" => self.text += &format!("{}\n", self.inner),
            _ => return,
        }
        self.inner.clear();
    }
}

/// 81 digits, or a version and then `value|notes|editable|` for each cell.
fn game(line: u64, data: &str) -> Record {
    let data = decode::plain(data);
    let Some(rest) = data.trim().strip_prefix("version:") else {
        return line::read_run(line, data.trim());
    };
    let cells = rest.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    // Only this version is known to list the digits. A number in another may be a mask.
    let lists_digits = rest.strip_suffix(cells).is_some_and(|version| version.trim() == "1");
    let marks = |notes: &str| {
        let is_list = lists_digits && notes.split(',').all(|digit| digit.len() <= 1);
        marks_of_digits(&notes.replace(',', "")).filter(|_| is_list)
    };
    let spot = |cell: &[&str]| match (Spot::of_word(cell.first()?)?, cell.get(1..)?) {
        (spot, [_, "0"]) => Some(spot),
        (Spot::Clue(digit), [_, "1"]) => Some(Spot::Entered(digit)),
        (_, ["-" | "0" | "", "1"]) => Some(Spot::Blank),
        (_, [notes, "1"]) => Some(Spot::Marks(marks(notes))),
        _ => None,
    };
    match fields.chunks(3).map(spot).collect::<Option<Vec<_>>>() {
        Some(spots) => spot::record(line, &spots),
        None => Record::refused(line, "this saved game is in a form that can't be read"),
    }
}
