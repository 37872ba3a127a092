// What the build supplies to the workers.

declare module "built/mancala-worker.js" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
}

declare module "built/notation.js" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
  export function work(job: string, file: Blob | undefined, reply: (json: string) => void): void;
}

/** One version of the site: its folder, the digest of each file there, and the files it can do without. */
declare const SITE: { folder: string; digests: Record<string, string>; optional: string[] };
