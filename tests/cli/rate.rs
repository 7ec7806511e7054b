use ninefold::sudoku::classics;
use serde_json::json;

use crate::support::*;

#[test]
fn explain_gives_the_same_rating_as_rate() {
    let beyond_logic = classics::AI_ESCARGOT.clues().to_string();
    let input = [EASY, &beyond_logic, &format!("{:0<81}", &EASY[..72]), &starting("11")].join("\n");
    let rated = ninefold(&["rate", "--json"], &input).json();
    let kinds: Vec<_> =
        rated.iter().map(|one| json!([one["verdict"], one["level"], one["lower_bound"]])).collect();
    let expected = json!([
        ["unique", "easy", false],
        ["unique", "extreme", true],
        ["multiple", null, false],
        ["clash", null, false],
    ]);
    assert_eq!(json!(kinds), expected);
    let mut explained = ninefold(&["explain", "--json"], &input).json();
    explained.iter_mut().for_each(|one| _ = one.as_object_mut().unwrap().remove("steps"));
    assert_eq!(explained, rated);
}
