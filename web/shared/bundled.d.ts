declare module "*.css";

/** Each emblem's SVG, by its file's name. */
declare const EMBLEMS: { [name: string]: string };
/** Each language's own name, by its code. */
declare const LANGUAGES: { [code: string]: string };
