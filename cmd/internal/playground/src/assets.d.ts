// The bundler gives a manual's page as its text, and puts style sheets in a file of their own.
declare module "*.md" {
  const text: string;
  export default text;
}
declare module "*.css" {}
