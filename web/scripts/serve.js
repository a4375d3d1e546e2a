// Serves dist/ on localhost, at $PORT or 8000.

import { context } from "esbuild";

const server = await context({});
const options = { servedir: "dist", host: "localhost" };
const { port } = await server.serve(
  process.env.PORT ? { ...options, port: Number(process.env.PORT) } : options,
);
console.log(`Ninefold is at http://localhost:${port}/ until you press Ctrl-C.`);
