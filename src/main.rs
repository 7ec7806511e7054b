fn main() -> std::process::ExitCode {
    ninefold::main()
}
