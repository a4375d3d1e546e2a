// Types for what scripts/bundle.js supplies: the URLs of WebAssembly files, and three constants.

declare module "*.wasm" {
  const url: string;
  export default url;
}

declare const ENGINE_WORKER: string;
declare const OFFLINE_FILES: string[];
declare const BUILD: string;
