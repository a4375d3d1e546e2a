// Types for what scripts/bundle.js supplies: the URLs of WebAssembly files, and four constants.

declare module "*.wasm" {
  const url: string;
  export default url;
}

declare const ENGINE_WORKER: string;
declare const OFFLINE_FILES: string[];
declare const FILES_ON_DEMAND: string[];
declare const BUILD: string;
