fn main() -> std::process::ExitCode {
    toolmatter::cli::run()
}
