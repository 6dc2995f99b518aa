import index from "./Packages?bytes";

interface Example {
  title: string;
  about: string;
  /** The files, as they would be dropped one lot after another. */
  drops(): File[][];
}

export const examples: Example[] = [
  {
    title: "A small repository",
    about: "A made-up weather station, with alternatives, virtual packages and a cycle",
    drops: () => [[new File([index], "example/Packages")]],
  },
];
