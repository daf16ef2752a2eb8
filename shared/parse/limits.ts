const MIB = 1024 * 1024;

export const MAX_LOG_BYTES = 64 * 1024 * MIB;
export const MAX_LINE_CHARS = 128 * MIB;
/** Continuation lines past this size are kept, but as plain text. */
export const MAX_RECORD_CHARS = 32 * MIB;
/** Real logs shrink 10 to 50 times; the ratio is checked once the text has passed the given size. */
export const MAX_GZIP_EXPANSION = { ratio: 200, afterBytes: 256 * MIB };
