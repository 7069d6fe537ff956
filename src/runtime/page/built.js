/** What the build knows of the site. `mod.rs` writes it in place of this name. */
export const BUILT = SETTINGS_OF_THE_SITE;
