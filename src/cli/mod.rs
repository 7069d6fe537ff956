//! The command line: a file for each command.

mod build;
mod call;
mod check;
mod init;
mod inject;
mod json;
#[cfg(feature = "mcp")]
mod mcp;
mod messages;
mod progress;
mod serve;
mod site_args;
mod summary;
mod tools;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::items::pdf;
use json::WithJson;

/// Gives a static site tools that a browser's AI agent can call through WebMCP.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write a small starter site
    Init(init::Args),
    /// Build a site from Markdown, with a theme, a search box and tools
    #[command(after_help = build::EXAMPLES)]
    Build(WithJson<build::Args>),
    /// Add the tools to the output of any generator, in place
    #[command(after_help = inject::EXAMPLES)]
    Inject(WithJson<inject::Args>),
    /// Preview a site, with live reload and a tool inspector
    #[command(after_help = serve::EXAMPLES)]
    Serve(serve::Args),
    /// Run the declared examples, and audit what would stop the tools in production
    #[command(after_help = check::EXAMPLES)]
    Check(WithJson<site_args::SiteArgs>),
    /// Show a built site's tools, and which pages and fields they expose
    Tools(tools::Args),
    /// Print the answer that an agent would get from a tool
    Call(call::Args),
    /// Serve a site's tools to any MCP client
    #[cfg(feature = "mcp")]
    #[command(after_help = mcp::EXAMPLES)]
    Mcp(mcp::Args),
    #[command(name = pdf::COMMAND, hide = true)]
    PdfText { file: std::path::PathBuf },
    /// Print the JSON Schema of toolmatter.yaml, for editors
    Schema,
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

pub fn run() -> ExitCode {
    let _ = std::env::current_exe().map(|program| pdf::READER.set(program));
    let command = Cli::parse().command;
    if matches!(command, Command::Build(_) | Command::Inject(_)) {
        crate::parallel::work_on_this_thread();
    }
    let outcome: crate::Result<ExitCode> = match command {
        Command::Init(args) => init::run(args),
        Command::Build(args) => args.run(build::run),
        Command::Inject(args) => args.run(inject::run),
        Command::Serve(args) => serve::run(args),
        Command::Check(args) => args.run(check::run),
        Command::Tools(args) => tools::run(args),
        Command::Call(args) => call::run(args),
        #[cfg(feature = "mcp")]
        Command::Mcp(args) => mcp::run(args),
        Command::PdfText { file } => {
            pdf::print(&file);
            Ok(ExitCode::SUCCESS)
        }
        Command::Schema => {
            messages::print_data(crate::source::Config::SCHEMA.trim_end());
            Ok(ExitCode::SUCCESS)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            let mut command = <Cli as clap::CommandFactory>::command();
            clap_complete::generate(shell, &mut command, "toolmatter", &mut script);
            messages::print_data(String::from_utf8_lossy(&script).trim_end());
            Ok(ExitCode::SUCCESS)
        }
    };
    outcome.unwrap_or_else(|error| {
        messages::print_diagnostics(&error.diagnostics);
        ExitCode::FAILURE
    })
}
