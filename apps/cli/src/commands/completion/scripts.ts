// The typed words are passed as arguments and never evaluated, so Tab runs nothing that is on the line.

const BASH = `_openclaw() {
  local words=("\${COMP_WORDS[@]:1:COMP_CWORD}") word
  [[ \${COMP_WORDS[COMP_CWORD]} == = ]] && words+=("")
  COMPREPLY=()
  for word in $(openclaw __complete -- "\${words[@]}" 2>/dev/null | cut -f1); do COMPREPLY+=("$word"); done
}
complete -o default -F _openclaw openclaw
`;

const ZSH = `#compdef openclaw
_openclaw() {
  local -a found
  found=(\${(f)"$(openclaw __complete -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  found=("\${(@)found%$'\\t'}")
  found=("\${(@)found/$'\\t'/:}")
  if [[ -n $found ]]; then _describe openclaw found; else _files; fi
}
if [[ $funcstack[1] == _openclaw ]]; then _openclaw; else compdef _openclaw openclaw; fi
`;

const FISH = `function __openclaw_complete
  set -l words (commandline -opc)
  set -l typed (commandline -ct)
  set -e words[1]
  set -l found (openclaw __complete -- $words "$typed" 2>/dev/null)
  if set -q found[1]
    printf '%s\\n' $found
  else
    __fish_complete_path "$typed"
  end
end
complete -c openclaw -f -a '(__openclaw_complete)'
`;

export const SCRIPTS = { bash: BASH, zsh: ZSH, fish: FISH };

export type Shell = keyof typeof SCRIPTS;
