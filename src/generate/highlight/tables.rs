//! The names that highlighting knows: those of fences, and those of the grammars' scopes.

/// A grammar, and the fence names for it that are neither its name nor one of its extensions.
pub const ALIASES: &[(&str, &str)] = &[
    ("bash", "console shell terminal"),
    ("c#", "csharp"),
    ("c++", "arduino cuda"),
    ("dockerfile", "containerfile docker"),
    ("go", "golang"),
    // Of the two grammars for JavaScript, only this one knows JSX.
    ("jsx", "cjs javascript mjs"),
    ("json", "json5 jsonc"),
    ("markdown", "mdx"),
    ("objective-c", "objc"),
    // The grammar named PHP takes all before `<?php` for HTML, and most samples omit that tag.
    ("php source", "php"),
    ("powershell", "pwsh"),
    ("sql", "mysql plsql postgres postgresql psql sqlite"),
];

/// A class of the theme's, and the scopes that get it. The longest matching scope decides. Text
/// in a scope that is not listed keeps the class of what surrounds it.
pub const CLASSES: &[(Option<&str>, &str)] = &[
    (None, "meta.interpolation meta.template.expression"),
    (Some("hl-added"), "markup.inserted"),
    (Some("hl-comment"), "comment markup.quote meta.diff.header meta.diff.range"),
    (Some("hl-constant"), "constant support.constant"),
    (Some("hl-function"), "entity.name.function support.function support.macro variable.function"),
    (Some("hl-keyword"), "entity.name.tag keyword markup.heading storage variable.language"),
    (Some("hl-name"), "entity.name.tag.toml entity.name.tag.yaml meta.mapping.key"),
    (Some("hl-name"), "entity.other.attribute-name support.type.property-name"),
    (Some("hl-name"), "meta.annotation variable.other.readwrite.shell"),
    (Some("hl-removed"), "markup.deleted"),
    (Some("hl-string"), "markup.raw markup.underline.link string"),
    (Some("hl-type"), "entity.name entity.other.inherited-class support.class support.type"),
];
