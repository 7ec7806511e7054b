//! Unlisted puzzles, publishing, several devices, and what chats and search engines are given.

use serde_json::{Value, json};

use crate::support::*;

/// Three browsers' keys.
const TEACHER: char = 'a';
const PHONE: char = 'b';
const STRANGER: char = 'c';
const MARKUP: &str = "Final%20%22%3E%3Cb%3E";

fn call(server: &Server, browser: char, path: &str, form: Option<&str>) -> Reply {
    let cookie = format!("Cookie: ninefold_key={}", browser.to_string().repeat(32));
    let headers = [&cookie, "Content-Type: application/x-www-form-urlencoded"];
    server.ask(
        if form.is_some() { "POST" } else { "GET" },
        path,
        &headers,
        form.unwrap_or_default(),
    )
}

fn get(server: &Server, browser: char, path: &str) -> Reply {
    call(server, browser, path, None)
}

fn post(server: &Server, browser: char, name: &str, form: &str) -> Reply {
    call(server, browser, &format!("/api/{name}"), Some(form))
}

/// A puzzle that has one solution and isn't built in.
fn sound(seed: u64) -> String {
    let mut random = ninefold::sudoku::Random::new(seed);
    ninefold::sudoku::generate::puzzle(&mut random, 40, ninefold::sudoku::Symmetry::None)
        .to_string()
}

fn save(server: &Server, browser: char, clues: &str, title: &str) -> Value {
    post(server, browser, "save_puzzle", &format!("clues={clues}&title={title}&listed=false"))
        .json()
}

fn set_listed(server: &Server, browser: char, puzzle: &Value, listed: bool) -> Reply {
    post(server, browser, "set_listed", &format!("id={}&listed={listed}", puzzle["id"]))
}

fn titles(server: &Server, browser: char, query: &str) -> Vec<String> {
    let listing = get(server, browser, &format!("/api/list_puzzles?{query}")).json();
    let puzzles = listing["puzzles"].as_array().unwrap().iter();
    puzzles.map(|puzzle| puzzle["title"].as_str().unwrap().into()).collect()
}

#[test]
fn an_unlisted_puzzle_reaches_others_only_by_its_link() {
    let home = Home::new();
    let server = home.serve(&[]);
    let total = || get(&server, STRANGER, "/api/list_puzzles?kind=any").json()["total"].clone();
    let (before, clues) = (total(), sound(1));
    let saved = save(&server, TEACHER, &clues, "Secret");
    let (id, link) = (&saved["id"], saved["link"].as_str().unwrap());
    assert_eq!((&saved["listed"], link.len()), (&json!(false), "/p/".len() + 16));

    let is_hidden = || {
        assert_eq!(total(), before);
        for query in ["q=secret", &format!("q={clues}"), "visitors=true", "mine=true"] {
            assert_eq!(titles(&server, STRANGER, query), [""; 0], "{query}");
        }
        for path in ["/api/get_puzzle?id=ID", "/puzzles/ID", "/puzzles/ID/picture.png"] {
            assert_eq!(
                get(&server, STRANGER, &path.replace("ID", &id.to_string())).status,
                404,
                "{path}"
            );
        }
        for name in ["rename_puzzle", "delete_puzzle", "set_listed"] {
            assert_eq!(
                post(&server, STRANGER, name, &format!("id={id}&title=x&listed=true")).status,
                404
            );
        }
        assert!(!String::from_utf8(home.run(&["export"]).stdout).unwrap().contains("Secret"));
    };
    is_hidden();
    assert_eq!(titles(&server, TEACHER, "mine=true"), ["Secret"]);
    assert_eq!(get(&server, TEACHER, &format!("/puzzles/{id}")).status, 200);
    let page = get(&server, STRANGER, link);
    assert!(page.header("cache-control").unwrap().contains("private"));
    assert!(["Secret", "noindex", "no-referrer"].iter().all(|part| page.text().contains(part)));

    let published = set_listed(&server, TEACHER, &saved, true).json();
    assert_eq!(
        (&published["listed"], &published["link"]),
        (&json!(true), &json!(format!("/puzzles/{id}")))
    );
    assert_eq!(titles(&server, STRANGER, "visitors=true"), ["Secret"]);
    assert_eq!(get(&server, STRANGER, link).status, 200);
    assert_eq!(
        save(&server, TEACHER, &clues, "")["listed"],
        true,
        "saving again takes nothing back"
    );
    assert_eq!(set_listed(&server, STRANGER, &saved, false).status, 403);
    assert_eq!(set_listed(&server, TEACHER, &saved, false).json()["link"], link);
    is_hidden();

    post(&server, TEACHER, "delete_puzzle", &format!("id={id}"));
    assert_eq!(get(&server, STRANGER, link).status, 404);
    assert_eq!(post(&server, TEACHER, "restore_puzzle", &format!("id={id}")).json()["link"], link);
    is_hidden();
    assert!(!server.log().contains(&link["/p/".len()..]));
}

#[test]
fn load_never_gives_an_unlisted_puzzle() {
    let home = Home::new();
    let server = home.serve(&[]);
    let form = "clues=sudoku4:1.2..........3.1/odd:r1c1&listed=false";
    let saved = post(&server, TEACHER, "save_variant", form).json();
    let load = || get(&server, STRANGER, "/api/random_puzzle?kind=odd-even").status;
    assert_eq!(load(), 404);
    set_listed(&server, TEACHER, &saved, true);
    assert_eq!(load(), 200);
}

#[test]
fn a_draft_and_a_copy_of_a_listed_puzzle_are_not_published() {
    let home = Home::new();
    let server = home.serve(&[]);
    let built_in = server.get("/api/get_puzzle?id=1").json();
    let draft = format!("1{}", "0".repeat(80));
    set_listed(&server, STRANGER, &save(&server, STRANGER, &sound(1), "Theirs"), true);
    for (clues, cause) in [
        (built_in["clues"].as_str().unwrap(), "has it already"),
        (&sound(1), "has it already, as “Theirs”"),
        (&draft, "one solution"),
    ] {
        let refusal = set_listed(&server, TEACHER, &save(&server, TEACHER, clues, ""), true);
        assert!(refusal.status == 422 && refusal.text().contains(cause), "{}", refusal.text());
    }
}

#[test]
fn the_page_lists_built_in_puzzles_first_and_leaves_drafts_to_their_own_shelf() {
    let home = Home::new();
    let server = home.serve(&[]);
    post(&server, TEACHER, "save_puzzle", &format!("clues={}&title=Killer+time", sound(1)));
    post(&server, TEACHER, "save_puzzle", &format!("clues=1{}&title=Killer+draft", "0".repeat(80)));
    let (mut all, mut after) = (Vec::new(), json!(""));
    while let Some(place) = after.as_str() {
        let query = format!("q=ki&kind=any&sort=shelved&skip_drafts=true&after={place}");
        let listing = server.get(&format!("/api/list_puzzles?{query}")).json();
        assert_eq!(listing["before"], all.len());
        all.extend(titles(&server, STRANGER, &query));
        after = listing["next"].clone();
    }
    assert!(
        all.len() > 24 && all[0] == "Wikipedia example" && all[2].starts_with("Killer No."),
        "{all:?}"
    );
    assert_eq!(all.iter().rfind(|title| !title.contains("No.")).unwrap(), all.last().unwrap());
    assert_eq!(all.last().unwrap(), "Killer time");
    assert!(!server.get("/puzzles?q=draft").text().contains("Killer draft"));
    assert!(server.get("/puzzles?visitors=true").text().contains("Killer draft"));
}

#[test]
fn a_search_needs_no_hyphen_or_ligature() {
    let home = Home::new();
    let server = home.serve(&[]);
    save(&server, TEACHER, &sound(1), "X-Wing+%C5%93uvre");
    for search in ["xwing", "x-wing", "oeuvre", "%C5%92UVRE"] {
        assert_eq!(titles(&server, TEACHER, &format!("mine=true&q={search}")), ["X-Wing œuvre"]);
    }
}

#[test]
fn a_code_merges_two_devices_until_it_is_replaced() {
    let home = Home::new();
    let server = home.serve(&[]);
    save(&server, TEACHER, &sound(1), "Laptop");
    let on_phone = save(&server, PHONE, &sound(2), "Phone");
    let code = |browser, form| {
        post(&server, browser, "device_code", form).json().as_str().unwrap().to_owned()
    };
    let first = code(TEACHER, "");
    assert_eq!(code(TEACHER, "replace=false"), first);
    let typed = format!("code={}-{}", first[..4].to_uppercase(), &first[4..]);
    let preview = || post(&server, PHONE, "preview_merge", &typed).json();
    assert_eq!(preview(), json!({ "here": 1, "there": 1, "is_joined": false }));
    assert_eq!(titles(&server, PHONE, "mine=true"), ["Phone"]);

    assert!(post(&server, PHONE, "merge_mine", &typed).header("set-cookie").is_some());
    assert_eq!(preview()["is_joined"], true);
    save(&server, PHONE, &sound(3), "Later");
    let all = ["Later", "Phone", "Laptop"];
    assert!([TEACHER, PHONE].iter().all(|&own| titles(&server, own, "mine=true") == all));
    assert_eq!(set_listed(&server, TEACHER, &on_phone, true).status, 200);

    assert_ne!(code(PHONE, "replace=true"), first);
    assert_eq!(post(&server, STRANGER, "merge_mine", &typed).status, 404);
    assert_eq!(titles(&server, STRANGER, "mine=true"), [""; 0]);
    // When one of two joined devices joins a third, the other comes too.
    post(&server, PHONE, "merge_mine", &format!("code={}", code(STRANGER, "")));
    assert!([TEACHER, PHONE, STRANGER].iter().all(|&own| titles(&server, own, "mine=true") == all));
    assert!(!server.log().contains(&first));
}

#[test]
fn a_host_can_turn_publishing_off() {
    let home = Home::new();
    let server = home.serve(&["--publishing", "off"]);
    let saved = post(&server, TEACHER, "save_puzzle", &format!("clues={}", sound(1))).json();
    assert_eq!((&saved["listed"], saved.get("can_publish")), (&json!(false), None));
    assert_eq!(set_listed(&server, TEACHER, &saved, true).status, 403);
    assert_eq!(server.get(saved["link"].as_str().unwrap()).status, 200);
}

#[test]
fn a_host_lists_what_visitors_have_published_and_removes_several() {
    let home = Home::new();
    let server = home.serve(&[]);
    let saved = [1, 2, 3].map(|seed| save(&server, TEACHER, &sound(seed), "Rude"));
    saved[..2].iter().for_each(|puzzle| _ = set_listed(&server, TEACHER, puzzle, true));
    let export = |more: &[&str]| {
        let flags = [&["export", "--ids", "--visitors", "--days", "7"], more].concat();
        String::from_utf8(home.run(&flags).stdout).unwrap()
    };
    let listed: Vec<Value> = export(&["--json"]).lines().flat_map(serde_json::from_str).collect();
    assert_eq!(
        json!(listed.iter().map(|own| &own["id"]).collect::<Vec<_>>()),
        json!([saved[0]["id"], saved[1]["id"]])
    );
    let (date, csv) = (listed[0]["date"].as_str().unwrap(), export(&[]));
    assert!(
        csv.starts_with("puzzle,title,credit,id,date\r\n")
            && csv.contains(&format!(",{},{date}\r\n", saved[0]["id"]))
    );
    assert_eq!(date.split('-').map(str::len).collect::<Vec<_>>(), [4, 2, 2]);

    let [first, second] = [0, 1].map(|at| saved[at]["id"].to_string());
    assert!(!home.run(&["remove", &first, "999999"]).status.success());
    assert_eq!(titles(&server, STRANGER, "visitors=true").len(), 2);
    assert!(home.run(&["remove", &first, &second]).status.success());
    assert_eq!(titles(&server, STRANGER, "visitors=true").len(), 0);
}

#[test]
fn a_link_previews_with_its_title_and_a_picture_of_the_clues_alone() {
    let home = Home::new();
    let server = home.serve(&["--public-url", "https://sudoku.example/"]);
    let picture_of = |line: &str| {
        let form = format!("clues={line}&title={MARKUP}&listed=false");
        let link = post(&server, TEACHER, "save_variant", &form).json()["link"]
            .as_str()
            .unwrap()
            .to_owned();
        let page = server.get(&link).text();
        assert!(
            page.contains(&format!("content=\"https://sudoku.example{link}/picture.png\"")),
            "{page}"
        );
        assert!(
            page.contains("content=\"Final &quot;&gt;&lt;b&gt;\"") && !page.contains("\"><b>"),
            "{page}"
        );
        server.get(&format!("{link}/picture.png")).body
    };
    let png = picture_of("sudoku4:1.2..........3.1");
    assert!(png == picture_of("sudoku4:1.2..........3.1/solution:1423321441322341"));
    let photo = ninefold::vision::Photo::decode(&png).unwrap();
    assert_eq!(
        ninefold::vision::scan(&photo).unwrap().board.puzzle.to_string(),
        "sudoku4:1.2..........3.1"
    );
}

#[test]
fn each_page_of_the_sitemap_has_a_description_of_its_own() {
    let home = Home::new();
    let server = home.serve(&[]);
    assert!(server.get("/robots.txt").text().contains("Sitemap: http://test/sitemap.xml"));
    let sitemap = server.get("/sitemap.xml").text();
    let paths =
        sitemap.split("<loc>http://test").skip(1).map(|rest| rest.split('<').next().unwrap());
    // The techniques' pages are slow to make, so only the first is fetched.
    let paths: Vec<&str> = paths.filter(|&path| path != "/techniques").take(8).collect();
    assert!(paths.contains(&"/about") && paths[7].starts_with("/techniques/"), "{paths:?}");
    let description = |path: &&str| {
        let page = server.get(path).text();
        page.split("name=\"description\"").nth(1).unwrap().split('>').next().unwrap().to_owned()
    };
    assert_eq!(
        paths.iter().map(description).collect::<std::collections::HashSet<_>>().len(),
        paths.len()
    );
}
