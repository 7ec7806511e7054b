//! The examples and exit codes at the foot of `--help`.

use clap::Command;

const EXIT_CODES: &str = "\
Exit codes:
  0  Done
  1  solve, check, scan: some puzzle hasn't exactly one solution
     rate, explain: the time ran out
     import: some puzzle was refused
  2  Bad usage, or input that couldn't be read";

/// Each is the arguments after `ninefold`. The first for each command is also in the main help.
const EXAMPLES: [&str; 23] = [
    "serve --addr 0.0.0.0:3000 --db puzzles.db",
    "solve --grid puzzle.txt",
    "solve 'sudoku4:1.2..........3.1'",
    "solve --json puzzles.csv > verdicts.jsonl",
    "trace --strategy backtracking --moves puzzle.txt",
    "check puzzle.txt",
    "check --candidates 'sudoku4:/thermo:r1c1r1c2r1c3'",
    "explain --order familiar puzzle.txt",
    "steps position.sdx",
    "rate --json puzzles.txt",
    "rate --deep hardest.txt",
    "canon puzzles.txt | sort -u",
    "scan photo.jpg | ninefold solve --grid",
    "generate --level hard --count 10",
    "generate --kind killer --seed 7",
    "convert --to sudokupad puzzle.txt",
    "import --skip-equivalent puzzles.txt",
    "export --format json > library.jsonl",
    "export --kind killer",
    "backup copy.db",
    "remove 42",
    "completions bash > ~/.local/share/bash-completion/completions/ninefold",
    "completions fish > ~/.config/fish/completions/ninefold.fish",
];

pub fn with_examples(commands: Command) -> Command {
    let of = |name: &str| {
        let name = name.to_owned();
        EXAMPLES.into_iter().filter(move |example| example.split(' ').next() == Some(&name))
    };
    let firsts = commands.get_subcommands().filter_map(|command| of(command.get_name()).next());
    let main = footer(firsts);
    commands.after_help(main).mut_subcommands(|command| {
        let own = footer(of(command.get_name()));
        command.after_help(own)
    })
}

fn footer(examples: impl Iterator<Item = &'static str>) -> String {
    let lines: String = examples.map(|example| format!("  ninefold {example}\n")).collect();
    format!("Examples:\n{lines}\n{EXIT_CODES}")
}

#[test]
fn every_command_has_an_example_and_each_example_parses() {
    use clap::CommandFactory;

    let commands = super::Cli::command();
    for command in commands.get_subcommands() {
        assert!(EXAMPLES.iter().any(|example| example.starts_with(command.get_name())));
    }
    for example in EXAMPLES {
        let words = example.split(' ').take_while(|word| !["|", ">"].contains(word));
        commands.clone().try_get_matches_from(["ninefold"].into_iter().chain(words)).unwrap();
    }
}
