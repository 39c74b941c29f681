import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    files: ["**/*.js"],
    languageOptions: { ecmaVersion: 2020, sourceType: "script" },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // A page's scripts share their functions, which only tsc can see.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "no-restricted-properties": [
        "error",
        ...["randomUUID", "subtle", "mediaDevices", "wakeLock", "serviceWorker", "clipboard"].map(
          (property) => ({ property, message: "Browsers withhold it on plain HTTP." }),
        ),
      ],
    },
  },
];
