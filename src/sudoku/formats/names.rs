//! The names that files give their columns, keys and elements. Each list has the likeliest first.

pub const PUZZLE: &str = "puzzle puzzles quizzes quiz question questions problem mission \
    sudoku unsolved initial grid board rows cells clues givens";
pub const SOLUTION: &str = "solution solutions answer answers solved";
pub const TITLE: &str = "title name label";
pub const CREDIT: &str = "credit author poster source";

/// Where the fields that go with a puzzle are, among a table's columns or an object's keys.
pub struct ExtraFields {
    pub solution: Option<usize>,
    pub title: Option<usize>,
    pub credit: Option<usize>,
}

impl ExtraFields {
    pub fn among<'a>(keys: impl Iterator<Item = &'a str> + Clone) -> Self {
        let [solution, title, credit] =
            [SOLUTION, TITLE, CREDIT].map(|names| find(names, keys.clone()));
        Self { solution, title, credit }
    }
}

/// Whether the key is one of the names, in any case.
pub fn is(names: &str, key: &str) -> bool {
    names.split(' ').any(|name| key.trim().eq_ignore_ascii_case(name))
}

/// The index in `keys` of the earliest of `names` that is among them.
pub fn find<'a>(names: &str, keys: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    names.split(' ').find_map(|name| keys.clone().position(|key| is(name, key)))
}

/// Whether the text is only the name of a column of grids.
pub fn is_grid(text: &str) -> bool {
    is(PUZZLE, text) || is(SOLUTION, text)
}

/// Whether a key names a solution, as `solution`, `SolvedGrid` and `answer_key` do.
pub fn is_solution(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    ["solut", "solved", "answer"].iter().any(|part| key.contains(part)) && !key.contains("unsolved")
}

/// The words of a key such as `killerCages` or `region_grid`, in lower case.
pub fn words(key: &str) -> Vec<String> {
    let (mut spaced, mut before) = (String::new(), ' ');
    for character in key.chars() {
        if character.is_uppercase() && before.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(character.to_ascii_lowercase());
        before = character;
    }
    let words = spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(String::from).collect()
}

/// The key and the value of a line such as `title: Monday`, `- "grid": [` or `solution = …`.
pub fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once([':', '='])?;
    let key = key.trim_matches([' ', '\t', '-', '{', '"', '\'']);
    let is_key = key.starts_with(char::is_alphabetic)
        && key.chars().all(|c| c.is_alphanumeric() || "_-+".contains(c));
    is_key.then(|| (key, value.trim().trim_end_matches(',').trim_matches(['"', '\''])))
}
