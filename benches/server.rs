//! The server over loopback: its latency with 100,000 and a million puzzles, and under load.
//!
//! `cargo bench --bench server`. Linux only, for the memory figure.

#[allow(dead_code)]
#[path = "../tests/server/support.rs"]
mod host;
#[allow(dead_code)]
#[path = "../tests/core/support.rs"]
mod support;

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    thread,
    time::{Duration, Instant},
};

use host::{Home, NO_LIMIT, Server};
use ninefold::sudoku::{Grid, Random, generate::Recipe, logic::Level};

/// `@` stands for an id in the library, and `#` for a rating.
const QUERIES: [&str; 17] = [
    "/api/random_puzzle",
    "/api/random_puzzle?level=expert",
    "/puzzles",
    "/api/list_puzzles?after=@",
    "/api/list_puzzles?level=hard&after=@",
    "/api/list_puzzles?sort=hardest",
    "/api/list_puzzles?sort=easiest&after=#-@",
    "/api/list_puzzles?q=evening",
    "/api/list_puzzles?q=escargot",
    "/api/list_puzzles?q=gazette+@",
    "/api/list_puzzles?q=zq",
    "/api/list_puzzles?q=sunday+evening",
    "/api/list_puzzles?q=sunday&level=extreme",
    "/api/list_puzzles?q=sunday&sort=hardest",
    "/api/list_puzzles?q=sunday&sort=easiest&after=#-@",
    "/api/list_puzzles?q=1",
    "/api/list_puzzles?classics=true",
];
const SIZES: [usize; 2] = [100_000, 1_000_000];
const REQUESTS: usize = 500;

fn main() {
    let homes = SIZES.map(library);
    let servers = homes.each_ref().map(|home| home.serve(&NO_LIMIT));
    let clock = Instant::now();
    servers[1].get("/puzzles");
    println!("The first page of a million came after {:.1} s", clock.elapsed().as_secs_f64());
    let mut random = Random::new(1);
    println!("{:44} median, 99th percentile (ms): 100,000 | a million | ratio of medians", "");
    for query in QUERIES {
        let (mut clients, mut times) = (servers.each_ref().map(Server::connect), [vec![], vec![]]);
        for turn in 0..REQUESTS * 2 {
            let id = 1 + random.below(SIZES[turn % 2]);
            let path = query.replace('@', &id.to_string()).replace('#', ["12", "15", "26"][id % 3]);
            let clock = Instant::now();
            assert_eq!(clients[turn % 2].get(&path).unwrap().status, 200);
            times[turn % 2].push(clock.elapsed().as_secs_f64() * 1e3);
        }
        let [[small, small_tail], [large, large_tail]] = times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            [times[REQUESTS / 2], times[REQUESTS * 99 / 100]]
        });
        println!(
            "{query:44} {small:6.2} {small_tail:6.2} | {large:6.2} {large_tail:6.2} | {:.2}",
            large / small
        );
    }
    under_load(&servers[1]);
}

fn under_load(server: &Server) {
    let page = server.get("/").text();
    let icon = page.split('"').find(|text| text.ends_with("icon.svg")).unwrap();
    for round in 0..3 {
        let file = rate(server, round * 2, |_| icon.into());
        let call = rate(server, round * 2 + 1, |random| {
            format!("/api/get_puzzle?id={}", 1 + random.below(SIZES[1]))
        });
        println!(
            "64 readers and 2 savers: {file:.0} files and {call:.0} get_puzzle a second, {:.2}",
            call / file
        );
    }
    let status = fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
    println!(
        "Peak memory: {}",
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim()
    );
}

/// Reads a second. Any failure, of a read or a save, stops the benchmark.
fn rate(server: &Server, round: u64, path: impl Fn(&mut Random) -> String + Sync) -> f64 {
    let (seconds, began) = (4, Instant::now());
    let in_time = |_: &u64| began.elapsed() < Duration::from_secs(seconds);
    let read = |seed| {
        let (mut client, mut random) = (server.connect(), Random::new(seed));
        (0..)
            .take_while(in_time)
            .inspect(|_| assert_eq!(client.get(&path(&mut random)).unwrap().status, 200))
            .count()
    };
    let save = |saver: u64| {
        let mut client = server.connect();
        for seed in ((round * 2 + saver) << 20..).take_while(in_time) {
            assert_eq!(client.save(seed, "").unwrap().status, 200);
            thread::sleep(Duration::from_millis(20));
        }
    };
    thread::scope(|scope| {
        (0..2).for_each(|saver| _ = scope.spawn(move || save(saver)));
        let readers: Vec<_> =
            (0..64).map(|seed| scope.spawn(move || read(round * 64 + seed))).collect();
        readers.into_iter().map(|reader| reader.join().unwrap()).sum::<usize>() as f64
            / seconds as f64
    })
}

/// Disguises of generated puzzles. Most are easy, so that rating them doesn't take an hour.
fn library(size: usize) -> Home {
    let originals: Vec<Grid> = (0..200)
        .filter_map(|seed| {
            let level = Level::ALL.get(seed as usize).copied().or(Some(Level::Easy));
            (0..).find_map(|number| {
                Some(Recipe { seed, level, symmetry: Default::default() }.attempt(number)?.0)
            })
        })
        .collect();
    let (home, mut random) = (Home::new(), Random::new(2));
    let path = home.0.path().join("puzzles.txt");
    let mut file = BufWriter::new(File::create(&path).unwrap());
    for number in 0..size {
        let clues = support::disguised(&originals[number % originals.len()], &mut random);
        let day = ["Sunday", "Monday", "Evening", "Weekly"][random.below(4)];
        let paper = ["Gazette", "Herald", "Courier", "Post", "Chronicle"][random.below(5)];
        writeln!(file, "{clues} {day} {paper} {number}").unwrap();
    }
    drop(file);
    import_while_saving(&home, path.to_str().unwrap(), size);
    home
}

fn import_while_saving(home: &Home, path: &str, size: usize) {
    let (server, began) = (home.serve(&NO_LIMIT), Instant::now());
    let mut slowest = Duration::ZERO;
    thread::scope(|scope| {
        let import = scope.spawn(|| assert!(home.run(&["import", path]).status.success()));
        for seed in (u64::MAX / 2..).take_while(|_| !import.is_finished()) {
            let clock = Instant::now();
            assert_eq!(server.save(seed).status, 200);
            slowest = slowest.max(clock.elapsed());
            thread::sleep(Duration::from_millis(250));
        }
    });
    let log = fs::metadata(home.0.path().join("test.db-wal")).unwrap().len();
    println!(
        "Imported {size} in {:.0?}. The slowest save took {slowest:.1?}, and the log has {log} bytes",
        began.elapsed()
    );
}
