breaks:
  after a byte order mark: |
    ==> /CLAUDE.md <==
    <U+FEFF>@gone.md<U+D>
  letter case: |
    ==> /CLAUDE.md <==
    See **@docs/Style.md**.
    ==> /docs/style.md <==
  space: |
    ==> /CLAUDE.md <==
    @docs/house style.md
    ==> /docs/house style.md <==
  folder: |
    ==> /CLAUDE.md <==
    - @docs/
    ==> /docs/style.md <==
  pattern: |
    ==> /CLAUDE.md <==
    Read @docs/*.md first.
    ==> /docs/style.md <==
  not an import: |
    ==> /CLAUDE.md <==
    Style (@a.md), See:@a.md, @"a.md" and @import a.md
    ==> /a.md <==
  mdc: |
    ==> /CLAUDE.md <==
    @style.mdc
    ==> /style.mdc <==
  in an imported file: |
    ==> /AGENTS.md <==
    @docs/a.md
    ==> /docs/a.md <==
    @b.md
  fifth hop: |
    ==> /CLAUDE.md <==
    @a.md
    ==> /a.md <==
    @b.md
    ==> /b.md <==
    @c.md
    ==> /c.md <==
    @d.md
    ==> /d.md <==
    @e.md
    ==> /e.md <==
quiet:
  punctuation: |
    ==> /CLAUDE.md <==
    Read @a.md, @a.md#part and (see @a.md).
    ==> /a.md <==
  escaped space: |
    ==> /CLAUDE.md <==
    @a\ b.md
    ==> /a b.md <==
  no imports: |
    ==> /CLAUDE.md <==
    Ask @lead or a@b.md about @scope/name and @/src/app.ts. `@a.md`

    <!-- @a.md -->
  personal: |
    ==> /CLAUDE.md <==
    @CLAUDE.local.md @~/notes.md @../above.md
  cycle: |
    ==> /CLAUDE.md <==
    @a.md
    ==> /a.md <==
    @CLAUDE.md
