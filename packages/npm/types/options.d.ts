// The keys of `toolmatter.yaml` that `inject` uses. `schema.json` describes each.

type OneOrMore<T> = T | T[];
type Mapping = Record<string, unknown>;
/** Names, or names with a value each. */
type Names<Value> = OneOrMore<string | Record<string, Value>>;

export interface Options {
  title?: string;
  description?: string;
  base_url?: string;
  language?: string;
  origin_trial?: OneOrMore<string>;
  webmcp?: OneOrMore<Tool>;
  default_tools?: boolean;
  body_selectors?: OneOrMore<string>;
  ignore_selectors?: OneOrMore<string>;
  ignore_sources?: OneOrMore<string>;
  withhold?: OneOrMore<string>;
  documents?: OneOrMore<string>;
  llms_txt?: boolean;
  site_search?: boolean;
  synonyms?: string[][];
}

export interface Tool {
  name: string;
  description: string;
  kind?: "search" | "list" | "read" | "data" | "script" | "form";
  title?: string;
  offer_on?: OneOrMore<string>;
  max_chars?: number;
  examples?: OneOrMore<{ input?: Mapping; expect?: string }>;
  pages?: OneOrMore<string>;
  items?: string | { select?: string; from?: string; fields?: Record<string, string> };
  query?: string | { name?: string; description?: string };
  filters?: Names<"text" | "boolean" | "number" | "date">;
  returns?: Names<string>;
  sort?: string;
  engine?: string;
  untrusted?: boolean;
  exposed_to?: OneOrMore<string>;
  data?: Mapping;
  run?: string;
  parameters?: Mapping;
  read_only?: boolean;
  consequential?: boolean;
  form?: string;
  fields?: Record<string, string>;
  autosubmit?: boolean;
}
