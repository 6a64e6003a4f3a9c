/** A file to cache, known by its hash or, if hosts may rewrite it, by words that it must hold. */
type PrecachedFile = { url: string; integrity?: string; mentions?: string[] };

declare const FILES: PrecachedFile[];
declare const VERSION: string;
