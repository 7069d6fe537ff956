declare global {
  /** The package's version, which `assemble.js` writes into `mcp.js`. */
  const VERSION: string;
}

export {};
