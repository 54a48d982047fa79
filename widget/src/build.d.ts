/** The text of a style sheet, put here by the bundler. */
declare module '*.css?inline' {
  const css: string;
  export default css;
}

/** A script that runs the solver as a worker. The build defines it; when run from source there is none. */
declare const WORKER_SOURCE: string | undefined;
