import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

const server = "http://127.0.0.1:8700";

export default defineConfig({
  plugins: [react()],
  base: "./", // a proxy may serve Madi under a path
  build: {
    outDir: "../src/madi/console",
    emptyOutDir: false, // tabs that are open still ask for the last build's files
    assetsInlineLimit: 0, // the Content-Security-Policy allows no data: address
  },
  server: { proxy: { "/api": server, "/v1": server } },
});
