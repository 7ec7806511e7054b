import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["eslint.config.js", "test-results"] },
  ...typescript.configs.recommendedTypeChecked,
  { languageOptions: { parserOptions: { projectService: true } } },
);
