// Builds the chat page and the dashboard. Paths count from the page's own folder.
export default {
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
};
