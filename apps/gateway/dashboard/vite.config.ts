import { defineConfig } from "vite";

export default defineConfig({
  // Relative URLs let the page live below any path.
  base: "./",
  build: {
    outDir: "../dist/page",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "licenses.md" },
  },
});
