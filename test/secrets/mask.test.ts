import { describe, expect, test } from "vitest";
import { redact } from "../../src/host/redact.ts";
import { excerpt, passageOf } from "../../src/turn/excerpt.ts";
import { renderArgs } from "../../src/turn/render-args.ts";

const X = "Tr0ub4dor-x9";
const TOKEN = "q8Zr2LmV7tYw3KpN5sHd9BxC4fGj6AeU";

describe("a secret is masked, and what is around it stays", () => {
  test.each([
    "Password: X",
    "**Password:** X",
    "**Password**: `X`",
    "DB_PASS=X",
    "export PGPASSWORD='X' && psql",
    '{"DB_PASSWORD":"X","port":5432}',
    "{'user': 'ann', 'smtp_password': 'X'}",
    String.raw`{"body":"{\"clientSecret\":\"X\",\"a\":1}"}`,
    "<password>X</password>",
    '<add key="DbPassword" value="X"/>',
    "- name: DB_PASSWORD\n  value: X",
    "//registry.example/:_authToken=X",
    "define('DB_PASSWORD', 'X');",
    "'password' => 'X',",
    'password: str = "X"',
    "Server=db;User Id=sa;Pwd=X;Encrypt=true",
    "| Password | X |",
    "| Box | Login | Password |\n|---|---|---|\n| NAS | ann | X |",
    "name,password,role\nann,X,admin",
    "Password:\n  X",
    "machine ftp.example login ann password X",
    "my password is X.",
    "The password for the staging box is X, please keep it.",
    "Password reset to X",
    "I changed the wifi password to X",
    "Das WLAN-Passwort lautet X",
    "la contraseña del router es X",
    "Mot de passe : X",
    "a senha do banco é X",
    "пароль от почты: X",
    "パスワードはXです",
    "数据库密码是X，请保存",
    "curl -sS -u ann:X https://api.example",
    "curl --user 'ann:X' https://api.example",
    "mysql -h db -u root -pX shop",
    "sshpass -p 'X' ssh -p 2222 host",
    "docker login -u ann -p X registry.example",
    "redis-cli -h cache -a X ping",
    "keytool -list -storepass X",
    "echo X | sudo -S reboot",
    "ALTER USER ann IDENTIFIED BY 'X';",
    "Cookie: theme=dark; remember=X",
    "Set-Cookie: id=X; Path=/; HttpOnly",
    "Authorization: Basic X",
    "smtp://ann%40mail.example:X@smtp.example:587",
    "redis://:X@cache:6379/0",
    "app:X@tcp(db:3306)/shop",
    '<Pass encoding="plain">X</Pass>',
    '~ password = "X" -> "X"',
    '+ master_password = null -> "X" # forces replacement',
    "DB_PASSWORD: X → X",
    "I changed the password from X to X.",
    "name,password,address1,api_key\nann,X,here,X",
    'name,password\n"Ng, Ann",X\nbob,X',
    "name,password,role\nann,X\nbob,X,admin",
    'name,password,note\nbob,X,"one\ntwo"\n\nal,X,',
    "name, username, password\nAnn, ann, X",
    "name,phone (work),pass,\nCORP\\nancy,12,X,",
    "-[ RECORD 1 ]----\nname     | ann\npassword | X\nrole     | admin",
    " password\n----------\n X\n X\n(2 rows)",
    "name  password      role\n----  ------------  ----\nann   X  admin",
    "INSERT INTO users (name, password) VALUES ('O''Neil, A', 'X'), ('bob', 'X');",
    '+ name  = "DB_PASSWORD"\n~ value = "X" -> "X"',
    "│ user │ token │\n├──────┼───────┤\n│ ann │ X │",
  ])("%s", (shape) => {
    expect(redact(shape.replaceAll("X", X))).toBe(shape.replaceAll("X", "***"));
  });

  test.each([
    ["password: four plain lower words\nport: 25", "password: ***\nport: 25"],
    ["password: swordfish", "password: ***"],
    ['passphrase = "two plain words"', 'passphrase = "***"'],
    ["postgres://app:p@ssw0rd.ok@db.local/shop", "postgres://app:***@db.local/shop"],
    ["amqp://app:Xk29Qm81pRvTa7@b!@@mq:5672", "amqp://app:***@mq:5672"],
    [
      "https://ann:s3@cret@git.example/a?by=b@c.example",
      "https://ann:***@git.example/a?by=b@c.example",
    ],
    ["Card 4111 1111 1111 1111, CVV 737.", "Card ***1111, CVV ***."],
    ["5555555555554444 12/27 737", "***4444 12/27 ***"],
    ['{"number":"3782-822463-10005","cvc":"7373"}', '{"number":"***0005","cvc":"***"}'],
    ["card,expires,cvv\n4111111111111111,1227,737", "card,expires,cvv\n***1111,1227,***"],
    ["Pay DE89370400440532013000 today", "Pay ***3000 today"],
    ["IBAN BE68 5390 0754 7034 BIC GKCCBEBB", "IBAN ***7034 BIC GKCCBEBB"],
    ["GB82 WEST 1234 5698 7654 32 and DE89 3704 0044 0532 0130 00", "***5432 and ***3000"],
    ["no.4111\u00a01111\u00a01111\u00a01111, CVV code: 737", "no.***1111, CVV code: ***"],
    ["gb82 west 1234 5698 7654 32", "***5432"],
    [`la contraseña es ${X}`.normalize("NFD"), "la contraseña es ***"],
    ["the PIN is 482913.", "the PIN is ***."],
    ["postgres://app:p@ss/w0rd@db/shop", "postgres://app:***@db/shop"],
    [`Here is the API key for the shop: ${TOKEN}`, "Here is the API key for the shop: ***"],
    [`https://${TOKEN}@git.example/a.git`, "https://***@git.example/a.git"],
    [`signed with whsec_${TOKEN}.`, "signed with whsec_***."],
    ["\x1b[1mpass\x1b[0mword\x1b[36m:\x1b[0m Tr0ub\x1b[31m4dor\x1b[0m", "password: ***"],
    [String.raw`DB_PASS=\u001b[32mTr0ub4dor\u001b[0m`, "DB_PASS=***"],
  ])("%s", (text, masked) => expect(redact(text)).toBe(masked));

  test.each([
    "PASSWORD=Hidden42Dragon",
    "password: filteredWater99",
    "DB_PASSWORD=myp@ssw0rd.ok",
    "password: Xk29Qm81(pRvTa",
    "PASSWORD=my.secret.phrase",
    `WEBHOOK_SECRET=https://hooks.example/in/${TOKEN}`,
  ])("that only begins like something harmless: %s", (text) => {
    expect(redact(text)).toBe(text.replace(/(?<==|: ).*/, "***"));
  });

  test("that only the host knows leaves none of its characters", () => {
    expect(redact(`use gsk_${TOKEN} for loading…done`)).toBe("use *** for loading…done");
  });

  test("in a call's arguments", () => {
    const args = { command: "./migrate", env: { DB_PASS: X, MODE: "live" } };
    expect(redact(renderArgs(args))).toBe(
      '"command": "./migrate", "env": {"DB_PASS": "***", "MODE": "live"}',
    );
  });
});

test.each([
  "commit 3f2a9c1e5b7d4f60a8c2e1b9d7f5a3c1e0b2d4f6",
  "request 550e8400-e29b-41d4-a716-446655440000 for cus_NffrFeUfNV2Hib",
  "mkdir -p build/out && ssh -p 2222 host && docker run -p 8080:80 -u 1000:1000 app",
  "mysql -u root -p shop",
  'curl -u "$USER:$TOKEN" https://api.example',
  "const token = getToken();",
  "password = os.environ['DB_PASSWORD']",
  "login(user=user, password=password)",
  "password: ${{ secrets.DB_PASSWORD }}",
  "password: string;",
  "password: {{ .Values.db.password | b64enc }}",
  "'password' => 'required|min:12',",
  '"forgotPassword": "Passwort vergessen?"',
  "val password: TextFieldValue,",
  "password: z.string().min(12),",
  "secret: shop-db-credentials",
  "S3_KEY=reports/2026/sales.csv",
  "We moved password hashing to argon2id.",
  "password: SecretString;",
  '{"password": "Password must have 8 characters"}',
  "postgres://app:${DB_PASSWORD}@db/shop",
  "Unexpected token: punc (})",
  "key fingerprint is SHA256:q8Zr2LmV7tYw3KpN5sHd9BxC4fGj6AeU",
  "arn:aws:secretsmanager:eu-west-1:1234:secret:prod/db-RP9UpZ",
  "| Box | Password | Port |\n| NAS | expired | 5001 |\n\nrun 7, a1b2c3, done",
  "SSH_KEY=~/.ssh/id_ed25519",
  "PASSWORD_FILE=/run/secrets/db1",
  "CACHE_KEY=deps-3f2a9c1e5b7d4f60",
  "PWD=/home/ann/app2",
  "--- PASS: TestRetriesOn503 (0.21s)",
  "Pin numpy<2, and they pass on node-24",
  "tests pass: 42, max_tokens: 4096",
  "The password is wrong, so I sent a reset link to ann@mail.example.",
  "Rotated the token in commit 3f2a9c1.",
  "http://localhost:8080/users/ann@mail.example",
  "order 4111111111111112 at 1767225600000, ratio 0.4111111111111111",
  "DE89370400440532013001 has a wrong checksum",
  " Column | Type\n--------+------\n id | integer\n password | text\n created | date",
  "time,event,user\n10:00,reset password,bob\n10:01,login failed,al",
  "name,password\nann,expired\nImported 1 row, 3 failed, see errors.log",
  "Reading password from config2.ini failed",
  "charged ***1111 250.00 EUR",
  "-----BEGIN PRIVATE KEY----- is how such a file starts",
])("a look-alike stays readable: %s", (text) => expect(redact(text)).toBe(text));

describe("a part of a private key", () => {
  const lines = Array.from({ length: 40 }, (_, index) =>
    Buffer.from(
      Array.from({ length: 48 }, (_, at) => ((index + 3) * (at + 7) ** 3) % 251),
    ).toString("base64"),
  );
  const body = [...lines, "Zm9vYg=="];
  const [begin, end] = ["BEGIN", "END"].map((edge) => `-----${edge} RSA PRIVATE KEY-----`);
  const parts = {
    whole: [begin, ...body, end],
    head: [begin, ...body],
    tail: [...body, end],
    body,
  };
  const layouts = {
    plain: (part) => part.join("\n"),
    indented: (part) => part.map((line) => `    ${line}`).join("\r\n"),
    numbered: (part) => part.map((line, index) => `keys/id:${index + 1}: ${line}`).join("\n"),
    escaped: (part) => part.join("\\n"),
    coloured: (part) =>
      part.map((line) => `\x1b[32m+${line.slice(0, 30)}\x1b[1m${line.slice(30)}\x1b[0m`).join("\n"),
  };
  for (const [part, kept] of Object.entries(parts)) {
    test.each(Object.keys(layouts))(`${part}, %s`, (layout) => {
      const text = `before\n${layouts[layout](kept)}\nafter it`;
      const shown = [
        redact(text),
        excerpt(text, 600, redact),
        passageOf(text, lines.at(-1), redact),
      ];
      expect(body.filter((line) => shown.join().includes(line.slice(0, 12)))).toEqual([]);
      expect(shown[0]).toMatch(/^before\n.*private key, redacted.*\nafter it$/s);
    });
  }

  test("a certificate is public", () => {
    const text = ["-----BEGIN CERTIFICATE-----", ...lines.slice(0, 4), "-----END CERTIFICATE-----"];
    expect(redact(text.join("\n"))).toBe(text.join("\n"));
  });
});
