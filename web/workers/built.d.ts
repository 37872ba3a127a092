// What the build supplies to the workers.

declare module "built/mancala-worker.js" {
  export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
}

/** One version of the site: its folder, and the integrity digest of each file in that folder. */
declare const SITE: { folder: string; digests: Record<string, string>; unversioned: string[] };
