//! The languages that [`Language`] describes.

use super::keywords::Language;

pub fn find(name: &str) -> Option<&'static Language> {
    LANGUAGES.iter().find(|language| language.names.split(' ').any(|known| known == name))
}

const C_LIKE: Language = Language {
    names: "",
    line_comments: &["//"],
    block_comment: Some(("/*", "*/")),
    quotes: &["\"\"\"", "\"", "'"],
    ignores_case: false,
    keywords: "",
};

const SCRIPT_LIKE: Language = Language { line_comments: &["#"], block_comment: None, ..C_LIKE };

const LANGUAGES: &[Language] = &[
    Language {
        names: "go golang",
        quotes: &["\"", "'", "`"],
        keywords: "break case chan const continue default defer else fallthrough for func go \
            goto if import interface map package range return select struct switch type \
            var any bool byte error float64 int int64 rune string",
        ..C_LIKE
    },
    Language {
        names: "c h cpp c++ cc hpp objc cuda glsl arduino",
        keywords: "auto bool break case catch char class const constexpr continue default \
            delete do double else enum extern float for goto if inline int long \
            namespace new operator override private protected public return short signed \
            sizeof static struct switch template this throw try typedef typename union \
            unsigned using virtual void volatile while",
        ..C_LIKE
    },
    Language {
        names: "java groovy gradle dart",
        keywords: "abstract async await boolean break byte case catch char class continue def \
            default do double else enum extends final finally float for if implements \
            import instanceof int interface long new package private protected public \
            record return static super switch synchronized this throw throws try var \
            void while",
        ..C_LIKE
    },
    Language {
        names: "csharp c# cs",
        keywords: "abstract as async await base bool break case catch class const continue \
            decimal default do double else enum finally float for foreach get if in int \
            interface internal is long namespace new out override private protected \
            public readonly record ref return sealed set static string struct switch \
            this throw try using var virtual void while yield",
        ..C_LIKE
    },
    Language {
        names: "kotlin kt kts scala",
        keywords: "as break case catch class companion continue data def do else enum extends \
            finally for fun given if import in interface is match new object open \
            override package private return sealed super suspend this throw trait try \
            val var when while with yield",
        ..C_LIKE
    },
    Language {
        names: "swift",
        keywords: "actor as async await break case catch class continue default defer do else \
            enum extension for func guard if import in init is let private protocol \
            public return self some static struct switch throw throws try var where \
            while",
        ..C_LIKE
    },
    Language {
        names: "zig",
        keywords: "break catch comptime const continue defer else enum errdefer error export \
            extern fn for if inline orelse pub return struct switch test try undefined \
            union unreachable var void while",
        ..C_LIKE
    },
    Language {
        names: "php",
        line_comments: &["//", "#"],
        keywords: "abstract as break case catch class const continue echo else elseif enum \
            extends final fn for foreach function if implements interface match \
            namespace new private protected public readonly require return static switch \
            throw trait try use while",
        ..C_LIKE
    },
    Language {
        names: "proto protobuf",
        keywords: "bool bytes double enum float import int32 int64 map message oneof option \
            optional package repeated reserved returns rpc service stream string syntax",
        ..C_LIKE
    },
    Language {
        names: "sql postgres postgresql psql mysql sqlite plsql",
        line_comments: &["--"],
        ignores_case: true,
        keywords: "add all alter and as asc begin between bigint boolean by case check column \
            commit conflict constraint create cross default delete desc distinct do drop \
            else end exists explain foreign from full group having if in index inner \
            insert int integer into is join key left like limit not offset on or order \
            outer over partition primary references returning right rollback select set \
            table text then timestamp union unique update using values varchar view when \
            where with",
        ..C_LIKE
    },
    Language {
        names: "lua",
        line_comments: &["--"],
        block_comment: Some(("--[[", "]]")),
        keywords: "and break do else elseif end for function if in local not or repeat return \
            then until while",
        ..C_LIKE
    },
    Language {
        names: "haskell hs elm",
        line_comments: &["--"],
        block_comment: Some(("{-", "-}")),
        quotes: &["\""],
        keywords: "case class data deriving do else if import in instance let module newtype of \
            qualified then type where",
        ..C_LIKE
    },
    Language {
        names: "ruby rb",
        keywords: "and begin break case class def do else elsif end ensure for if in module \
            next not or raise require rescue return self then unless until when while \
            yield",
        ..SCRIPT_LIKE
    },
    Language {
        names: "elixir ex exs",
        keywords: "after alias case cond def defmacro defmodule defp defstruct do else end fn \
            for if import in receive require rescue try unless use when with",
        ..SCRIPT_LIKE
    },
    Language {
        names: "r julia jl",
        keywords: "begin break const else elseif end for function if import in module next \
            repeat return struct using while",
        ..SCRIPT_LIKE
    },
    Language {
        names: "perl pl",
        keywords: "else elsif for foreach if last my next our package return sub unless use \
            while",
        ..SCRIPT_LIKE
    },
    Language {
        names: "powershell pwsh ps1",
        block_comment: Some(("<#", "#>")),
        ignores_case: true,
        keywords: "catch class do else elseif finally for foreach function if in param return \
            switch throw try while",
        ..SCRIPT_LIKE
    },
    Language {
        names: "hcl terraform tf",
        line_comments: &["#", "//"],
        quotes: &["\""],
        keywords: "data dynamic for if in locals module output provider resource terraform \
            variable",
        ..SCRIPT_LIKE
    },
    Language {
        names: "nix",
        quotes: &["''", "\""],
        keywords: "assert else if import in inherit let rec then with",
        ..SCRIPT_LIKE
    },
    Language {
        names: "graphql gql",
        keywords: "enum extend fragment implements input interface mutation on query scalar \
            schema subscription type union",
        ..SCRIPT_LIKE
    },
    Language {
        names: "make makefile cmake nginx ini conf env properties",
        quotes: &["\""],
        keywords: "define else endef endif export ifdef ifeq ifndef ifneq include location \
            server upstream",
        ..SCRIPT_LIKE
    },
];
