//! The element names that we tell apart.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    /// Not an element.
    Text,
    A,
    Article,
    Aside,
    Base,
    Blockquote,
    Body,
    Br,
    Button,
    Cell,
    Code,
    Dd,
    Del,
    Dialog,
    Div,
    Dl,
    Dt,
    Em,
    Fieldset,
    Footer,
    Form,
    Head,
    Header,
    Heading(u8),
    Hr,
    Html,
    Img,
    Input,
    Label,
    Legend,
    Li,
    Link,
    Main,
    /// MathML, or the box that MathJax draws a formula in.
    Math,
    Meta,
    Nav,
    Noscript,
    Ol,
    P,
    Pre,
    Script,
    SearchBox,
    Section,
    Select,
    Span,
    Strong,
    Style,
    Sub,
    Sup,
    /// `svg`, whose `title`, `a` and `style` are not the page's.
    Svg,
    Table,
    Template,
    Textarea,
    Time,
    Title,
    Tr,
    Ul,
    /// Any other element that starts a new line.
    OtherBlock,
    /// Any other element whose content is not shown as text.
    OtherUnseen,
    OtherInline,
}

impl Tag {
    pub fn from_name(name: &[u8]) -> Self {
        if name.iter().any(u8::is_ascii_uppercase) {
            return Self::from_name(&name.to_ascii_lowercase());
        }
        match name {
            b"a" => Self::A,
            b"article" | b"d-article" => Self::Article,
            b"aside" => Self::Aside,
            b"base" => Self::Base,
            b"blockquote" => Self::Blockquote,
            b"body" => Self::Body,
            b"br" => Self::Br,
            b"button" => Self::Button,
            b"td" | b"th" => Self::Cell,
            b"code" | b"kbd" | b"samp" | b"tt" => Self::Code,
            b"dd" => Self::Dd,
            b"del" | b"s" | b"strike" => Self::Del,
            b"dialog" => Self::Dialog,
            b"div" => Self::Div,
            b"dl" => Self::Dl,
            b"dt" => Self::Dt,
            b"em" | b"i" => Self::Em,
            b"fieldset" => Self::Fieldset,
            b"legend" => Self::Legend,
            b"footer" => Self::Footer,
            b"form" => Self::Form,
            b"head" => Self::Head,
            b"header" => Self::Header,
            [b'h', level @ b'1'..=b'6'] => Self::Heading(level - b'0'),
            b"hr" => Self::Hr,
            b"html" => Self::Html,
            b"img" => Self::Img,
            b"input" => Self::Input,
            b"label" => Self::Label,
            b"li" => Self::Li,
            b"link" => Self::Link,
            b"main" => Self::Main,
            b"math" | b"mjx-container" => Self::Math,
            b"meta" => Self::Meta,
            b"nav" | b"search" => Self::Nav,
            b"noscript" => Self::Noscript,
            b"ol" => Self::Ol,
            b"p" => Self::P,
            b"pre" => Self::Pre,
            b"script" => Self::Script,
            b"toolmatter-search" => Self::SearchBox,
            b"section" => Self::Section,
            b"select" => Self::Select,
            b"span" => Self::Span,
            b"strong" | b"b" => Self::Strong,
            b"style" => Self::Style,
            b"sub" => Self::Sub,
            b"sup" => Self::Sup,
            b"svg" => Self::Svg,
            b"table" => Self::Table,
            b"template" => Self::Template,
            b"textarea" => Self::Textarea,
            b"time" => Self::Time,
            b"title" => Self::Title,
            b"tr" => Self::Tr,
            b"ul" | b"menu" => Self::Ul,
            b"address" | b"caption" | b"center" | b"details" | b"figcaption" | b"figure"
            | b"hgroup" | b"summary" | b"tbody" | b"tfoot" | b"thead" => Self::OtherBlock,
            b"annotation" | b"audio" | b"canvas" | b"datalist" | b"embed" | b"iframe"
            | b"noembed" | b"noframes" | b"object" | b"rp" | b"rt" | b"video" => Self::OtherUnseen,
            _ => Self::OtherInline,
        }
    }

    /// Whether all up to its end tag is text, whatever it looks like.
    pub fn holds_raw_text(self, name: &[u8]) -> bool {
        let is_named = |raw: &&str| name.eq_ignore_ascii_case(raw.as_bytes());
        matches!(self, Self::Script | Self::Style | Self::Title | Self::Textarea | Self::Noscript)
            || (matches!(self, Self::OtherUnseen | Self::OtherInline)
                && ["iframe", "noembed", "noframes", "plaintext", "xmp"].iter().any(is_named))
    }

    /// Whether it is among the few that make up most of a page's text and menus.
    pub fn is_common(self) -> bool {
        use Tag::*;
        matches!(
            self,
            A | Br | Cell | Code | Dd | Div | Dl | Dt | Em | Li | P | Span | Strong | Tr | Ul
        )
    }

    pub fn is_heading(self) -> bool {
        matches!(self, Self::Heading(_))
    }

    /// Whether it starts a new line.
    pub fn is_block(self) -> bool {
        use Tag::*;
        matches!(self, Article | Aside | Blockquote | Body | Cell | Dd | Div | Dl | Dt | Footer)
            || matches!(self, Form | Header | Heading(_) | Hr | Li | Main | Nav | Ol | P | Pre)
            || matches!(self, Dialog | Fieldset | Legend | Section | Table | Tr | Ul | OtherBlock)
    }

    /// Whether it may stand in the head without starting the body.
    pub fn fits_head(self) -> bool {
        use Tag::*;
        matches!(
            self,
            Html | Head | Base | Link | Meta | Noscript | Script | Style | Template | Title
        )
    }
}
