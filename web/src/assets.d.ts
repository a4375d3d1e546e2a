declare module "*.wasm" {
  const url: string;
  export default url;
}

/** What `scripts/bundle.js` fills in. */
declare const ENGINE_WORKER: string;
declare const OFFLINE_FILES: string[];
declare const BUILD: string;
