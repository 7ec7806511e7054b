//! The layout of a file so far, which decides what other lines may stand in it.

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Layout {
    /// No puzzle has been read.
    #[default]
    Unknown,
    /// It has grids or long documents, among which any text may stand.
    Free,
    /// The last puzzle was on one line, under a line of text.
    CaptionedLine,
    /// The only puzzle so far was on one line, with no text above it.
    BareLine,
    /// It has one puzzle to a line, so any other line is a bad record.
    Lines,
}

impl Layout {
    /// The layout once another puzzle has been read.
    pub fn after(self, is_one_line: bool, has_caption: bool) -> Self {
        match self {
            Self::Free | Self::Lines => self,
            _ if !is_one_line => Self::Free,
            Self::Unknown | Self::CaptionedLine if has_caption => Self::CaptionedLine,
            Self::Unknown => Self::BareLine,
            Self::CaptionedLine | Self::BareLine => Self::Lines,
        }
    }
}
