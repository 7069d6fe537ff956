import type { DefaultTheme, UserConfig } from "vitepress";
import type { Options } from "./options.js";

/** Wraps the site's configuration. Its own hooks and plugins stay. */
export default function withToolmatter<Theme = DefaultTheme.Config>(
  config: UserConfig<NoInfer<Theme>>,
  options?: Options,
): UserConfig<Theme>;
