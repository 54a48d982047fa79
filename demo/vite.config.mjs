// Serves the demo page with the built files beside it, as a site would have them.
export default { publicDir: '../dist', server: { host: '127.0.0.1', port: 4040 } };
