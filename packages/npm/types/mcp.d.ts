export interface Environment {
  /** Gives the site's files, as Cloudflare's binding of this name does. Default: `fetch`. */
  ASSETS?: { fetch(request: Request): Promise<Response> };
  /** The site's root. Default: the folder of the request's URL, so `/` for `/mcp`. */
  SITE_URL?: string;
}

/** Answers one MCP request from the site's static files. */
export default function mcp(request: Request, environment?: Environment): Promise<Response>;
