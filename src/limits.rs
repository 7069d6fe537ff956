//! The sizes past which input is refused.

const KIB: usize = 1024;
const MIB: usize = 1024 * KIB;

pub const MARKDOWN_BYTES: usize = 16 * MIB;
/// Quotes and lists within each other.
pub const MARKDOWN_NESTING: usize = 25_000;
pub const FORMULA_BYTES: usize = 4000;
/// Holds for the text as written and again after its aliases are expanded.
pub const FRONT_MATTER_BYTES: usize = 256 * KIB;
pub const HTML_BYTES: usize = 64 * MIB;
/// A file of a deployed site, once it is unpacked.
pub const FETCHED_BYTES: usize = 32 * MIB;
pub const MCP_REQUEST_BYTES: usize = MIB;
/// A file of records that `items` names. Its aliases count as in front matter.
pub const DATA_BYTES: usize = 16 * MIB;
pub const PDF_BYTES: usize = 64 * MIB;
pub const TOOLS: usize = 200;
pub const QUERY_CHARS: usize = crate::wire::QUERY_CHARS;
