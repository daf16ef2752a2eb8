/** Of the whole profile folder: its database, its keys and its other files. */
export const PROFILE_FORMAT = 3;
