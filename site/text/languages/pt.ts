import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "bc04d846d620";

export const locale = "pt-BR";

const { plural: pluralByRule, number, clock, date: formatDate } = grammarOf<"one">(locale);

// Intl makes zero singular ("0 erro"), but people say "0 erros".
const plural: typeof pluralByRule = (count, forms) =>
  count === 0 ? forms.other.replace("#", "0") : pluralByRule(count, forms);

const dayAndMonth = (date: string): string => formatDate(date, { day: "numeric", month: "long" });
const missCount = (count: number): string => plural(count, { one: "# erro", other: "# erros" });
const games = (count: number): string => plural(count, { one: "# partida", other: "# partidas" });

const words = (count: number): string => plural(count, { one: "# palavra", other: "# palavras" });

const faults: Record<EntryFault, string> = {
  no_word: "não há palavra",
  no_letters: "não tem letras",
  damaged: "a palavra tem um caractere danificado",
  word_too_long: "a palavra é longa demais",
  clue_too_long: "a dica é longa demais",
  heading: "é um título ou um cabeçalho",
  comment: "começa com #, como um comentário",
  outside_table: "está fora da tabela",
  unwanted: "você a deixou de fora",
  not_text: "não é uma palavra",
};

const unreadableFiles: Record<UnreadableKind, string> = {
  pdf: "Parece ser um PDF. Copie as palavras dele e cole aqui.",
  word: "Não é possível ler este documento do Word. Copie as palavras dele e cole aqui.",
  excel: "Não é possível ler esta planilha. Salve-a como CSV.",
  open_document: "Parece ser um arquivo OpenDocument. Salve-o como texto simples ou CSV.",
  zip: "Parece ser um arquivo zip, como um baralho do Anki. Salve as palavras como texto simples ou CSV.",
  old_office:
    "Parece ser um arquivo do Word ou do Excel antigo ou protegido por senha. Salve-o como texto simples ou CSV.",
  damaged_zip: "Este arquivo (planilha, documento ou zip) está danificado. Salve-o de novo, ou como CSV.",
  picture: "Parece ser uma imagem. Digite ou cole as palavras dela.",
  gzip: "Parece ser um arquivo compactado. Descompacte-o e use o texto que está dentro.",
  utf32: "Parece ser um texto em UTF-32. Salve-o como UTF-8.",
  code: "Parece ser código de programa. Salve as palavras como texto simples ou CSV.",
  rtf: "Parece ser um documento de texto formatado (RTF). Salve-o como texto simples.",
  html: "Parece ser uma página da web. Copie as palavras dela e cole aqui.",
  xml: "Parece ser um arquivo XML. Salve as palavras como texto simples ou CSV.",
  broken_json: "Parece ser um JSON com defeito. Veja se faltam chaves, colchetes, aspas ou vírgulas.",
  broken_kvtml: "Este arquivo KVTML está danificado. Abra-o no Parley e salve de novo.",
  binary: "Este arquivo não contém texto. Salve as palavras como texto simples ou CSV.",
};

const quote = (words: string): string => `“${isolate(words)}”`;

const layouts: Record<LayoutName, string> = {
  lines: "Cada linha inteira é um item",
  spaces: "Cada palavra isolada é um item",
  cells: "Cada célula é uma palavra",
  categories: "Cada coluna é um grupo de palavras",
  labelled: "Cada linha é um rótulo e suas palavras",
  columns: "Cada linha é uma palavra e sua dica",
  pairs: "Palavras e dicas ficam lado a lado",
  cards: "A dica fica abaixo da palavra",
};

const doubts: Doubts = {
  encoding: ({ example, other }) => ({ question: "Qual está escrita corretamente?", keep: example, change: other }),
  separator: ({ example, other }) => ({ question: "Qual destas é a palavra?", keep: example, change: other }),
  layout: ({ example, taken, other }) => ({
    question: `Como se deve ler ${quote(example)}?`,
    keep: layouts[taken],
    change: layouts[other],
  }),
  title: ({ example, isLeftOut }) => {
    const [title, word] = ["O título", "Uma palavra para jogar"];
    return { question: `O que é ${quote(example)}?`, keep: isLeftOut ? title : word, change: isLeftOut ? word : title };
  },
  header: ({ example, isLeftOut }) => {
    const [heading, word] = ["Um cabeçalho", "Parte da lista"];
    return {
      question: `O que é ${quote(example)}?`,
      keep: isLeftOut ? heading : word,
      change: isLeftOut ? word : heading,
    };
  },
  word_column: ({ example, other }) => ({ question: "Qual destas é para adivinhar?", keep: example, change: other }),
  clue_column: ({ example, other }) => ({ question: "Qual destas é a dica?", keep: example, change: other }),
  other_parts: ({ example }) => ({
    question: `Há mais conteúdo aqui, como ${quote(example)}. Quer deixar isso de fora?`,
    keep: "Sim, deixar de fora",
    change: "Não, ler tudo",
  }),
  odd_entries: ({ examples, count }) => {
    const some = examples.map(quote).join(", ");
    const more = count - examples.length;
    return {
      question:
        count === 1
          ? `${some} é uma palavra para jogar?`
          : more > 0
            ? `${some} e mais ${number(more)} do mesmo tipo são palavras para jogar?`
            : `${some} são palavras para jogar?`,
      keep: "Sim, manter",
      change: "Não, deixar de fora",
    };
  },
};

// Each trait has one form for both genders, so it goes with any animal.
const traits =
  "Valente Feliz Veloz Genial Gentil Brilhante Sorridente Espacial Estelar Forte Ágil Elegante Incrível Legal Radiante Contente";
const animals =
  "Canguru Coruja Panda Tigre Coala Golfinho Pinguim Falcão Leão Lince Abelha Arara Onça Esquilo Castor Tatu Sabiá Águia";

function missesAndHints(misses: number, hints: number): string {
  return `${missCount(misses)}, ${plural(hints, { one: "# ajuda", other: "# ajudas" })}`;
}

export const notLoaded = "Não carregou. Vai abrir assim que houver conexão.";

export const player: Catalogue["player"] = {
  dailyWord: "Palavra do dia",
  language: "Idioma",
  close: "Fechar",
  cannotSave: "Este navegador não consegue salvar agora. Ao fechar a página, você perde o que jogou ou digitou.",
  loading: "Carregando…",
  needsReload: "That did not load. Reload the page to try again.",
  reload: "Recarregar",

  modes: {
    hangman: "Forca",
    "guess-the-word": "Adivinhe a Palavra",
    evil: "Trapaceiro",
    spell: "Spell it",
    scramble: "Unscramble",
    learn: "Learn",
  },
  modeAtDifficulty: {
    easy: (mode) => `${mode}, fácil`,
    medium: (mode) => `${mode}, normal`,
    hard: (mode) => `${mode}, difícil`,
  },
  challenge: "Um desafio",
  dayAndMonth,
  progress: (position, size) => `Palavra ${position} de ${size}`,

  hint: "Ajuda",
  letters: "Letras",
  keyHit: (key) => `${key}, acerto`,
  keyMissed: (key) => `${key}, erro`,
  letterField: "Tente uma letra",
  letterPlaceholder: "Uma letra",
  wordField: "Adivinhe a palavra",
  wordPlaceholder: "A palavra",
  erase: "Apagar",
  guess: "Tentar",
  pass: "Passar",
  wholeWord: "Palavra toda",
  cancel: "Cancelar",
  misses: (misses, most) => `Erros: ${misses} de ${most}`,
  guesses: (count) => `Tentativas: ${count}`,
  wrongGuesses: "Tentativas erradas:",
  previousGuesses: "Tentativas anteriores:",
  waitingGuesses: "Na fila:",

  board: (word) => `A palavra: ${word}`,
  blank: "vazio",
  space: "espaço",
  missesLeft: (count) => `Erros restantes: ${count}.`,
  clue: (clue) => `Dica: ${clue}`,
  picture: "uma imagem",

  pickLetter: "Escolha uma letra.",
  won: (word) => `Você ganhou! A palavra é ${word}.`,
  lost: (word) => `Você perdeu: a palavra era ${word}.`,
  gaveUp: (word) => `A palavra era ${word}.`,
  hit: (key, count) => plural(count, { one: `Sim, ${key} aparece uma vez.`, other: `Sim, ${key} aparece # vezes.` }),
  miss: (key) => `Não tem ${key}.`,
  wrongWord: (word) => `Não é ${word}.`,
  repeat: (guess) => `Você já tentou ${guess}.`,
  retrying: (problem) => `${problem} Tentando de novo…`,

  whatNext: "E agora?",
  playAgain: "Jogar de novo",
  nextWord: "Próxima palavra",
  seeSummary: "Ver seu resumo",
  seeStandings: "Ver a classificação",
  startAgain: "Recomeçar",

  tryAgain: "Tentar de novo",
  chooseGame: "Escolher um jogo",

  remarks: {
    letterHint: (key) => `Aqui está a letra ${key}, em troca de um erro.`,
    replaced: "Não deu mais para abrir aquela partida, então aqui está uma nova.",
    listChanged: "Seu professor mudou as palavras. Aqui está uma nova.",
    movedOn: "Você continuou em outro lugar, por isso os palpites que esperavam aqui não foram jogados.",
    skipped: (move) => `“${move}” did not go through. Try it again later.`,
    refused: (move, why) => `A jogada “${move}” não foi feita. ${why}`,
    evilWarning: "Cuidado: esta palavra muda para fugir de você.",
    wordsFit: (count) => (count === 1 ? "A palavra parou de mudar" : `${number(count)} palavras ainda se encaixam`),
  },

  rounds: {
    round: (round) => `Rodada ${round}`,
    letterStep: "Tente uma letra",
    wordStep: "Chute ou passe",
    nameWord: "Adivinhe a palavra ou passe.",
    letter: (key, count) =>
      plural(count, {
        one: `A letra ${key} aparece em # posição.`,
        other: `A letra ${key} aparece em # posições.`,
      }),
    repeat: (key) => `Você já tentou ${key}. Tente outra letra.`,
    pass: "Você escolheu passar.",
    wrongWord: "Essa não é a palavra certa.",
    carryOn: "Escolha outra letra e tente de novo.",
    rightWord: (word) => `Parabéns! ${word} é a palavra certa.`,
    score: (count) => plural(count, { one: "Você acertou em # tentativa!", other: "Você acertou em # tentativas!" }),
  },

  noGame: {
    alreadyPlayed: "Você já jogou esta palavra.",
    earlierWin: "Você acertou.",
    earlierLoss: "Daquela vez, ela escapou.",
    noDictionary: "Erro: não há dicionário.",
    noWordToGuess: "Nenhuma palavra para adivinhar",
    notSetUp: "Este servidor ainda não foi configurado.",
    wrongDate: "A data deste aparelho parece errada.",
    lessonDone: "Você terminou esta lição.",
    badLink: "Este link não abre uma partida.",
    noWords: "These words can’t be opened.",
  },

  unknownProblem: "That did not work.",
  problems: {
    offline: "Sem conexão.",
    bad_answer: "The site is not answering properly.",
    quota_spent: () => `Este site deve ter atingido o limite diário. Deve voltar a funcionar às ${clock()}.`,
    internal_error: "Algo deu errado no servidor.",
    game_over: "Esta partida já acabou.",
    letter_due: "Primeiro escolha uma letra.",
    word_due: "Adivinhe a palavra ou passe.",
    empty_letter: "Digite a letra que quer tentar.",
    empty_word: "Digite a palavra que quer tentar.",
    several_letters: "Tente uma letra de cada vez.",
    word_too_long: ({ most }) => `Nenhuma palavra tem mais de ${most} caracteres.`,
    not_a_letter: ({ guess }) => `“${guess}” não é uma letra.`,
    not_in_alphabet: ({ guess }) => `“${guess}” não é uma das letras desta partida.`,
    no_clue: "Esta palavra não tem dica.",
    no_letter_hints: "This game has no letter hints.",
    last_letter: "A última letra é com você.",
    last_miss: "Uma letra custaria seu último erro.",
    no_secret: "Ele ainda não tem uma chave secreta. Quem o administra pode definir uma com este comando:",
    short_secret: "A chave secreta dele é curta demais. Quem o administra pode definir uma maior com este comando:",
    invalid_field: ({ field }) => `Its “${field === "maxMisses" ? "misses" : field}” option is not valid.`,
    conflicting_fields: "As opções do link não podem ser usadas juntas.",
    invalid_token: "O link está danificado ou incompleto, ou é de outro servidor.",
    expired_token: "O link tem mais de um ano.",
    future_date: ({ date }) => `Ainda não é ${dayAndMonth(date)} em lugar nenhum.`,
    no_entries: "Este navegador não tem palavras suas para jogar.",
    all_finished: "Não sobrou nenhuma palavra na lista.",
    list_not_found: "Esta lista não está aqui. Ela pode ter sido excluída, ou o link pode estar incompleto.",
    list_damaged: "Esta lista está danificada.",
    list_too_new: "Esta lista precisa de uma versão mais nova do Hangword.",
    plain_list_too_large: "Esta lista é grande demais para o jeito como foi guardada.",
    plain_list_unreadable: "Não é possível ler esta lista.",
    read_failed: "O servidor não consegue buscar a lista agora.",
    nothing_to_reverse: "This list has no clues to ask for.",
  },
  giveUp: "Desistir",
  forTeachers: "For teachers",
  daily: "Daily",
  join: "Join",
  menu: "Menu",
  meanwhile: "Play another game meanwhile",
  typeLetter: "Type a letter",
  randomWord: "Play a random word",
  challengeClue: "There is a clue. Show it",
};

export const explorer: Catalogue["explorer"] = {
  playWithClass: "Jogar com a turma",

  languages: {
    note: "Isto muda os botões e as mensagens. As palavras para adivinhar continuam no idioma delas.",
    credit: "As traduções foram feitas e revisadas por um modelo de IA.",
  },

  keyboard: {
    letters: "Letras",
    letterForms: { capital: "Maiúsculas", small: "Minúsculas" },
    keys: "Teclas",
    keyOrders: { usual: "Teclado", alphabetical: "De A a Z" },
  },

  chooser: {
    play: "Jogar",
    game: "Jogo",
    about: {
      hangman: "Descubra a palavra antes de gastar todos os seus erros.",
      "guess-the-word": "Escolha uma letra, depois adivinhe a palavra ou passe.",
      evil: "Ele trapaceia: a palavra muda para fugir de você, mas sempre se encaixa no quadro.",
      spell: "Write the whole word from its clue or its sound.",
      scramble: "Put the word’s letters in order.",
    },
    lessonNote: "Your place is kept separately for each game.",
    difficulty: "Dificuldade",
    difficulties: { any: "Todas", easy: "Fácil", medium: "Normal", hard: "Difícil" },
    words: "Palavras",
    picture: "Desenho",
    pictures: { gallows: "Forca", balloons: "Balões" },
    learn: "Learn these words, step by step",
  },

  help: {
    hangman:
      "Digite uma letra ou toque nela. Se estiver certa, ela aparece em todos os lugares onde fica na palavra. Letra ou palavra errada conta como um erro, e com sete erros você perde. Repetir é grátis, e a dica também.",
    "guess-the-word":
      "Escolha uma letra, depois adivinhe a palavra ou passe. Não dá para perder: acerte com o menor número de tentativas que conseguir.",
    evil: "A Forca contra um trapaceiro. Ele troca a palavra para fugir das suas tentativas, mas nunca muda o que já mostrou.",
    daily:
      "Uma palavra em inglês, a mesma para todo mundo. Ela muda à meia-noite, no seu horário. A dica abre depois de quatro erros. Acerte todo dia para fazer uma sequência.",
    reviewTitle: "Meta e habilidade",
    review:
      "Depois da Forca, uma análise compara cada letra sua com a mais segura. A meta é o número de erros que você teria com as letras mais seguras.",
    chooserNote: "Tap the list’s name above the picture to change the words, the difficulty or the picture.",
    spell: "Write the whole word. After a wrong try, your letters are marked and you try again. Accents count.",
    scramble: "Tap, type or drag the tiles into the right order. You have two tries.",
  },

  result: {
    share: "Compartilhar resultado",
    send: "Enviar seu resultado",
    challengeTitle: "Desafio Hangword",
    inGuesses: (isWon, count) => `${isWon ? "Resolvida" : "Não resolvida"}, tentativas: ${count}`,
    streak: (count) => `${number(count)} days in a row`,
  },

  notFound: { title: "Esta página não existe", about: "O link pode estar incompleto.", play: "Jogar Hangword" },

  lesson: {
    score: (solved, played) => `${plural(solved, { one: "# resolvida", other: "# resolvidas" })} de ${played}`,
    titledScore: (title, score) => `${title}: ${score}`,
    solved: "Resolvida",
    missed: "Não resolvida",
    practise: "Treinar as palavras que você errou",
    practice: "Treino",
    startAgainTitle: "Recomeçar?",
    startAgainWarning:
      "A lição volta para a primeira palavra, para quem jogar depois. Os resultados até aqui são apagados.",
    keepGoing: "Continuar",
  },

  daily: {
    done: "Pronto! À meia-noite tem palavra nova.",
    playTodays: "Jogar a palavra de hoje",
    finishYesterdays: "Terminar a palavra de ontem",
    clueIsOpen: "Já dá para ver a dica",
    late: (date, isOtherYear) =>
      `Um dia que já passou${isOtherYear ? `, em ${formatDate(date, { year: "numeric" })}` : ""}: não conta para a sequência.`,
    notYet: (date) => `A palavra de ${dayAndMonth(date)} ainda não saiu.`,
    notADate: "Isso não é uma data.",
  },

  calendar: {
    title: "Calendário",
    earlier: "Mês anterior",
    later: "Próximo mês",
    month: (date) => formatDate(date, { month: "long", year: "numeric" }),
    weekday: (date) => formatDate(date, { weekday: "short" }),
    day: (date) => formatDate(date, { day: "numeric" }),
    results: {
      won: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "ganhou depois" : "ganhou"}`,
      lost: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "perdeu depois" : "perdeu"}`,
      unplayed: (date) => `${dayAndMonth(date)}: não jogou`,
    },
    note: "Tap a day to play its word. A day played late is shown in outline, and does not count for your streak.",
  },

  statistics: {
    allGames: "Todas as partidas",
    allGamesCount: "Every game that you finished, except in a class or in teams.",
    run: "Vitórias seguidas",
    bestRun: "Maior sequência",
    dailyCounts: "Dias seguidos em que você acertou a palavra. Um dia jogado com atraso não conta.",
    chartCounts: "Hangman and Evil only.",
    skill: {
      title: "Habilidade",
      none: "Termine uma partida de Forca, e a análise dela coloca sua habilidade aqui.",
      recent: (skill, count) =>
        count === 1 ? `${skill} na sua última partida.` : `Média de ${skill} nas suas últimas ${games(count)}.`,
      before: (skill, count) =>
        plural(count, { one: `Na anterior, foi ${skill}.`, other: `Nas # anteriores, foi ${skill}.` }),
      chart: (skills) => `Habilidade em cada partida, a partir da mais antiga: ${skills.join(", ")}`,
      day: (time) => formatDate(time, { day: "numeric", month: "short", timeZone: undefined }),
      counts: (count) =>
        `Forca com análise, menos quando você desistiu: ${games(count)} até agora. Cada ponto é uma partida, e a linha é sua média de dez partidas.`,
    },
    played: "Partidas",
    won: "Vitórias",
    percent: (hundredths) => number(hundredths / 100, { style: "percent" }),
    streak: "Sequência diária",
    bestStreak: "Maior sequência diária",
    chart: "Vitórias por número de erros",
    missesOrMore: (count) => `${count}+`,
    bar: (misses, wins) => `Erros: ${misses}. Vitórias: ${wins}.`,
    kept: "Suas estatísticas ficam neste navegador. Exporte e importe para levá-las a outro celular.",
    notKept: "Este navegador não consegue salvá-las agora. Exporte antes de fechar a página.",
    export: "Exportar",
    import: "Importar",
    imported: (count) => `Importação feita. Partidas adicionadas: ${count}.`,
    importNotKept:
      "Este navegador não consegue salvar agora, então essas partidas vão sumir quando você fechar a página. Guarde o arquivo.",
    faulty: (count) => `${number(count)} games could not be read, and were left out.`,
    not_statistics: "Esse não é um arquivo de estatísticas do Hangword. Nada foi alterado.",
    too_new: "Esse arquivo é de uma versão mais nova do Hangword. Nada foi alterado.",
  },

  review: {
    howYouDid: "Como você se saiu",
    run: "Vitórias seguidas",
    runEnded: "Last win streak",
    played: "Partidas",
    dailyStreak: "Sequência diária",
    parMisses: "Par (misses)",
    skill: "Habilidade",
    open: "Ver a análise",
    challengeBack: "Desafiar de volta",
    notLoaded: "O dicionário da análise não carregou.",
    none: {
      mode: "Só a Forca tem análise.",
      language: "Não há análise neste idioma.",
      phrase: "A análise precisa de uma única palavra, só com letras.",
      length: "Esta palavra é longa ou curta demais para a análise.",
      word: "Esta palavra não está no nosso dicionário, por isso não há análise.",
    },
    verdicts: {
      under: (count) => `Muito bem! ${missCount(count)} a menos que a meta.`,
      level: "Bem na meta!",
      over: (count) => `${missCount(count)} a mais que a meta.`,
      lost: (par) =>
        `Com as letras mais seguras, você teria ganhado ${par === 0 ? "sem erros" : `com ${missCount(par)}`}.`,
      lostToo: "A hard word: even the best guesses would have missed it.",
    },
    betterBet: (safest, played) => `A letra ${safest} era uma aposta melhor que ${played}.`,
    clueUsed: (count) => (count === 0 ? "Dica antes de qualquer erro." : `Dica depois de ${missCount(count)}.`),
    evil: {
      dodged: "Ele fugiu de você descartando estas palavras:",
      neverDodged: "It never needed to change its word.",
      slip: (word, guess) => `${word}, em que você teria acertado com ${guess}`,
    },

    title: (word) => `Análise: ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Par up to where you stopped",
      risk: "Letras mais arriscadas",
      goodLuck: "Sorte",
      badLuck: "Azar",
      wordsAndHints: "Palavras erradas e ajudas",
      total: "Seus erros",
    },
    hadClue: "Você viu a dica, então parte dessa sorte pode ser habilidade.",
    meanings: {
      title: "O que são habilidade, sorte e meta?",
      safest: "A letra mais segura é a que está no maior número de palavras que ainda se encaixam no quadro.",
      skill: "A habilidade mostra se suas letras chegaram perto das mais seguras. Jogar sempre a mais segura vale 100.",
      luck: "A sorte é o resto da diferença entre os seus erros e a meta.",
      par: "A meta é o número de erros que você teria nesta palavra com as letras mais seguras.",
    },
    turningPoint: "O momento decisivo",
    story: "Tentativa por tentativa",
    letter: (key, isHit) => `${key}, ${isHit ? "acerto" : "erro"}.`,
    boardBefore: (board) => `O quadro antes dela: ${board}`,
    moves: {
      "right-word": (word) => `Você adivinhou ${word}.`,
      "wrong-word": (word) => `Você tentou ${word}.`,
      "letter-hint": (key) => `Uma ajuda mostrou a letra ${key}.`,
      clue: () => "Você viu a dica.",
    },
    grades: {
      tossUp: "Cara ou coroa",
      safest: "A mais segura",
      good: "Boa",
      risky: "Arriscada",
      wild: "Muito arriscada",
    },
    surprises: { lucky: "Que sorte!", unlucky: "Que azar" },
    fitted: (count, examples) =>
      `${plural(count, { one: "# palavra se encaixava", other: "# palavras se encaixavam" })}${examples.length > 0 ? `, como ${examples.join(" e ")}` : ""}.`,
    inNone: (key) => `A letra ${key} não estava em nenhuma.`,
    inSome: (key, count, isAll) => `A letra ${key} estava em ${isAll ? "todas" : `${number(count)} delas`}.`,
    safestWas: (key, count, isAll) => `A letra ${key} era mais segura: estava em ${isAll ? "todas" : number(count)}.`,
    oneWordLeft: "Depois só sobrou uma palavra.",
    missesAfter: (count) => `Mesmo assim, custou ${missCount(count)}.`,
    safestWay: "As letras mais seguras, que dão a meta",
    aboutDictionary: "As palavras são contadas em um dicionário de palavras comuns, e não na lista desta partida.",
    credits: "Créditos",
  },
  hints: {
    evilNote: "Depois de uma ajuda, a palavra para de mudar.",
    showClue: "Mostrar a dica",
    clueIsFree: "Grátis",
    clueOpensAt: (count) => `Abre depois de ${missCount(count)}`,
    clueIsShown: "Já está no quadro",
    noClue: "Esta palavra não tem",
    showLetter: "Mostrar uma letra",
    letterCost: "Custa um erro",
    lastMiss: "Custaria seu último erro",
    lastLetter: "A última é com você",
    onItsWay: "Está a caminho",
  },
  giveUp: {
    title: "Desistir?",
    warning: "Você vai ver a palavra, e a partida conta como perdida.",
    dailyWarning: "Isso acaba com sua sequência diária.",
    keepPlaying: "Continuar jogando",
    confirm: "Mostrar a palavra",
  },
  voice: {
    hearClue: "Ouvir a dica",
    hearWord: "Ouvir a palavra",
    failed: "Este aparelho não conseguiu ler em voz alta.",
  },
  copy: "Copiar",
  copied: "Copiado",
  copyThis: "Copie isto",
  textToCopy: "Texto para copiar",
  menu: {
    statistics: "Estatísticas",
    howToPlay: "Como jogar",
  },
};

export const pupil: Catalogue["pupil"] = {
  codeLabel: "Digite o código da sua turma",
  join: "Entrar",
  notACode: "Esse não é o código. Confira cada letra e tente de novo.",
  goBackTo: "Voltar para",
  otherCode: "Digitar outro código",
  forTeachers: "Are you the teacher?",

  whoIsPlaying: "Quem vai jogar?",
  nameLabel: "Seu nome",
  newNameLabel: "É sua primeira vez? Digite seu nome",
  play: "Jogar",
  or: "ou",
  suggestedName: (pick) => `${pick(animals.split(" "))} ${pick(traits.split(" "))}`,
  playAs: (name) => `Jogar como ${name}`,
  otherName: "Outro nome",
  changePupil: "Not you?",
  you: (name) => `Você é ${name}.`,
  notSent: (count) =>
    plural(count, {
      one: "Sua última tentativa não chegou ao professor. Ela fica guardada aqui, caso você possa continuar.",
      other:
        "Suas últimas # tentativas não chegaram ao professor. Elas ficam guardadas aqui, caso você possa continuar.",
    }),
  cannotSave:
    "Este navegador não consegue salvar. Deixe esta página aberta, ou o professor vai ter que liberar sua entrada de novo.",
  damagedLink: "Este link não funciona mais. Peça um novo ao professor.",

  privacy: {
    title: "O que fica guardado",
    what: "A class stores each pupil’s name and pass, how each word went, the latest wrong spellings, a test’s answers, and the days on which work was done. A made-up name works just as well.",
    whatNot: "Não há conta, endereço de e-mail, cookie nem rastreamento, e nenhum endereço de rede é guardado.",
    who: "O professor vê os nomes e os resultados. A turma vê os nomes e o progresso no projetor. Os aparelhos dos outros alunos não recebem nada disso.",
    where:
      "It is kept at Cloudflare, in the account of whoever runs this site. A pupil’s browser keeps only that pupil’s name, pass and results.",
    howLong: (days, classDays) =>
      `It is erased at most ${days} days after the class was started or, if it has a register or more tasks, ${classDays} days after the latest of those. The teacher can erase a pupil or the class at any time. Cloudflare can recover erased data for 30 days more.`,
  },

  problems: {
    room_not_found:
      "This class is not here. Check the code. Its teacher may have deleted it, or its time may have run out.",
    room_locked: "This class takes no new pupils. Use your pass, or ask your teacher.",
    room_closed: "Your teacher has closed this.",
    room_full: ({ most }) => `This class is full. It holds ${most} pupils.`,
    name_taken:
      "Someone has that name. If that is you, use your pass or ask your teacher. If not, add a letter to yours.",
    empty_name: "Primeiro digite um nome.",
    name_too_long: ({ most }) => `O nome pode ter no máximo ${most} letras.`,
    no_player_key: "Este link está incompleto. Peça um novo ao professor.",
    unfit_player_key: "Este link está incompleto. Peça um novo ao professor.",
    wrong_player_key: "This device does not know you any more. Use your pass, or ask your teacher.",
    player_removed: "Your teacher has taken you out of this class. If that was a mistake, ask to be put back.",
    word_in_play: "Primeiro termine esta palavra.",
    no_next_word: "Essa foi a última palavra.",
    no_rooms: "This site has no classes.",
    room_too_new: "This needs a newer Hangword.",
    rooms_unavailable: "The class is not answering just now. What was played is saved.",
    task_closed: "Your teacher has closed this.",
    task_not_found: "This task has been deleted.",
    wrong_pass: "That is not a pass for this class. Check each letter.",
    too_many_passes: "Many wrong passes were just tried, so this takes a moment.",
  },

  teams: {
    fullScreen: "Tela cheia",
    leaveFullScreen: "Sair da tela cheia",
    usualNames: ["Raposas", "Baleias", "Sapos", "Abelhas"],
    wrongCount: "Uma partida tem 2, 3 ou 4 equipes.",
    count: (count) => `${count} equipes`,
    scores: "Placar",
    points: (count) => plural(count, { one: "# ponto", other: "# pontos" }),
    gain: (points) => `+${points}`,
    yourTurn: "Sua vez",
    gotIt: "Acertou!",
    unfinished: "Uma partida com estas palavras ficou sem terminar.",
    turnOf: (team) => `Vez da equipe ${team}.`,
    scored: (team, points) => `${team}: ${points}.`,
    undo: "Desfazer",
    rename: "Renomear equipes",
    teamName: (number) => `Equipe ${number}`,
    done: "Pronto",
    end: "Encerrar a partida",
    winner: (team) => `Equipe vencedora: ${team}!`,
    tie: "Deu empate!",
    goOn: "Voltar à partida",
    newGame: "Nova partida",
    leave: "Sair",
  },
  passLabel: "Type your pass, from your card",
  havePass: "I have a pass",
  tasks: {
    title: "My tasks",
    toDo: "To do",
    allDone: "You are all done!",
    done: "Done",
    earlier: "Show earlier tasks",
    start: "Start",
    goOn: "Go on",
    handedIn: "Not marked yet",
    right: (count, size) => `${count} of ${size} right`,
    atHome: "Go on at home",
    howAtHome: (address, code, pass) => `Open ${address}. Type the code ${code}, and then your pass, ${pass}.`,
    activities: {
      learn: "Learn the words",
      hangman: "Hangman",
      spell: "Spell it",
      scramble: "Unscramble",
      test: "Test",
    },
  },
  test: {
    about: {
      teacher: "Listen to your teacher, and write each word in its box.",
      clue: "Write the word for each clue.",
      hear: "Tap a speaker, and write the word that you hear.",
    },
    noVoice: "This device cannot say the words. Ask your teacher to read them.",
    box: (number) => `Word ${number}`,
    hear: (number) => `Hear word ${number}`,
    keys: "Keys on the screen",
    saving: "Saving…",
    saved: "Your answers are saved. You can change them until your teacher closes the test.",
    seeMarks: "See if it is marked",
    tooLate: "The test was closed before your last changes arrived. Tell your teacher.",
  },
  joinClass: "Entrar na turma",
};

export const teacher: Catalogue["teacher"] = {
  heading: "Suas próprias palavras",
  listTab: "Uma lista",
  challengeTab: "Um desafio de uma palavra",
  words,
  play: "Jogar",
  edit: "Editar",
  myLists: "Minhas listas",
  browserTooOld:
    "This browser is too old to make or edit a list. Use Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 or newer. You can still play here, send a challenge, and set a list that is already made.",

  staff: {
    title: "Senha dos professores",
    about:
      "On this site, only staff can make lists and classes. Ask the person who runs it for the passphrase. This browser will remember it.",
    label: "Senha",
    show: "Mostrar a senha",
    tooManyTries: "Houve tentativas demais a partir da sua rede. Tente de novo em um minuto.",
    goOn: "Continuar",
  },

  challenge: {
    about: "The word is hidden inside the link, which works for a year. Nothing is stored.",
    word: "Palavra ou frase",
    clue: "Dica (opcional)",
    showClue: "Mostrar a dica desde o início",
    make: "Criar o link",
    link: "Link para enviar",
  },

  language: {
    label: "Idioma",
    choose: "Escolher…",
    detected: (name) => `${name} (detectado)`,
    other: "Outro",
    questions: { language: "Em que idioma estão as palavras?", clueLanguage: "Em que idioma estão as pistas?" },
    another: "Outro idioma",
    ofClues: "Idioma das pistas",
  },

  input: {
    label: "Digite ou cole suas palavras, com dicas se quiser",
    example: "lontra: boia de barriga para cima\ngarça: uma ave alta que pesca\nurso polar",
    moreLabel: "Adicionar mais palavras",
    moreExample: "garça: uma ave alta que pesca",
    chooseFile: "Escolher um arquivo",
    dropFile: "or drop one here: Word, Excel, LibreOffice, CSV, text and more",
    fileTooLarge: (name) => `${name} é grande demais para uma lista de palavras.`,
    fileNotOpened: (name) => `Não é possível abrir ${name}.`,
    fileMissing: (name: string) => `Este navegador não tem mais ${name}. Escolha-o de novo.`,
    pastedText: "Texto colado",
    typedText: "Seu texto",
  },

  doubts,

  options: {
    summary: "Não foi lido direito?",
    automatic: "Automático",
    reset: "Undo my choices",
    split: "Organização",
    layouts,
    separator: "Entre a palavra e a dica",
    separators: {
      tab: "Uma tabulação",
      comma: "Uma vírgula",
      semicolon: "Um ponto e vírgula",
      colon: "Dois-pontos",
      dash: "Um travessão",
      hyphen: "O primeiro hífen",
      equals: "Um sinal de igual",
      space: "O primeiro espaço",
    },
    firstRow: "A primeira linha contém",
    firstRows: {
      words: "Palavras",
      names: "Nomes das colunas",
      title: "O nome da lista",
      titleAndNames: "O nome da lista, depois os das colunas",
    },
    encoding: "Codificação",
    encodings: {
      "UTF-8": "Unicode (UTF-8)",
      "UTF-16LE": "Unicode (UTF-16)",
      "Windows-1252": "Europeu ocidental",
      "Windows-1250": "Europeu central",
      "Windows-1251": "Cirílico",
      "Windows-1253": "Grego",
      "Windows-1254": "Turco",
      "Windows-1255": "Hebraico",
      "Windows-1256": "Árabe",
      "Windows-1257": "Báltico",
      "Windows-874": "Tailandês",
      Macintosh: "Europeu ocidental (Mac antigo)",
      Shift_JIS: "Japonês",
      "EUC-KR": "Coreano",
      GBK: "Chinês (simplificado)",
      Big5: "Chinês (tradicional)",
    },
  },

  editor: {
    title: "Título",
    defaultTitle: (date) => `Words for ${dayAndMonth(date)}`,
    found: (count) => plural(count, { one: "# palavra encontrada", other: "# palavras encontradas" }),
    nothingYet: "Suas palavras e dicas vão aparecer aqui, para você conferir e corrigir.",
    reading: "Lendo…",
    seeQuestion: "Há uma pergunta sobre estas palavras",
    column: (number) => `Coluna ${number}`,
    roles: { word: "Palavra", clue: "Dica", emoji: "Emoji", none: "Deixar de fora" },
    swap: "Inverter palavras e dicas",
    holdsWord: (blanked: string) => `Esta pista contém a palavra, por isso os alunos verão ${quote(blanked)}.`,
    useSuggestion: (clue: string) => `Usar ${quote(clue)}`,
    useSuggestions: "Usar todas as sugestões",
    suggested: (count: number, lacking: number) => `Palavras sem pista: ${lacking}. Sugestões: ${count}.`,
    suggest: "Sugerir pistas",
    allSheets: "Todas as planilhas",
    whichSheet: (count: number) => `Este arquivo tem ${count} planilhas. Qual delas?`,
    replace: "Substituir minhas palavras",
    addAfter: "Juntar às minhas palavras",
    add: "Adicionar estas palavras",
    repeat: "Esta palavra já está na lista. Conta uma vez, com as duas pistas.",
    skipped: (line, text, fault) => `A linha ${line}, ${quote(text)}, foi ignorada: ${faults[fault]}.`,
    moreSkipped: (count) => `E mais ${number(count)}.`,
    word: (row) => `Palavra ${row}`,
    clue: (row) => `Dica ${row}`,
    noClue: "Sem dica",
    remove: (name) => `Remover ${name}`,
    leftOut: (fault) => `Ficou de fora: ${faults[fault]}.`,
    showMore: (count) =>
      plural(count, { one: "Mostrar a palavra que falta", other: "Mostrar mais (faltam # palavras)" }),
    putBack: "Recuperar as palavras removidas",
    notSaved: (problem) => `${problem} Suas palavras continuam aqui.`,
    playUnsaved: "Jogar sem salvar",
    download: "Baixar estas palavras",
  },

  editing: {
    heading: "Edite sua lista",
    save: "Salvar",
    undo: "Desfazer minhas alterações",
    undoTitle: "Desfazer suas alterações?",
    undoWarning: "A lista volta para a última versão salva.",
    keepChanges: "Manter",
    confirmUndo: "Desfazer",
    merged: "Outra pessoa salvou esta lista depois que você começou. As alterações dela e as suas estão aqui.",
    answerFirst: "A lista ainda não foi salva. Responda às perguntas no topo e salve de novo.",
    goneWithDraft: "Esta lista foi excluída. Suas palavras continuam aqui e podem ganhar um novo link.",
    shareAsNew: "Compartilhar como nova lista",
    forget: "Remover das minhas listas",
    delete: "Excluir esta lista",
    deleteTitle: "Excluir esta lista?",
    deleteWarning: "O link e o código QR dela vão parar de funcionar. Não é possível desfazer isso.",
    keep: "Manter",
    confirmDelete: "Excluir",
  },

  conflicts: {
    heading: "Outra pessoa também salvou esta lista",
    about: "As alterações dela e as suas foram mantidas. Onde vocês alteraram a mesma coisa, escolha o que fica.",
    whichEntry: (word) => `Você e a outra pessoa alteraram ${quote(word)}. Qual versão fica?`,
    whichTitle: "Você e a outra pessoa alteraram o título. Qual versão fica?",
    mine: (version) => `A minha: ${version}`,
    theirs: (version) => `A da outra pessoa: ${version}`,
    withClue: (word, clue) => `${word}, ${quote(clue)}`,
    removed: "removida",
    keepBoth: "Manter as duas",
  },

  shared: {
    gone: "Esta lista não está no servidor, então o link dela não funciona. Ela pode ter sido excluída em outro aparelho.",
    editedSave: "Os alunos podem receber as palavras antigas por até dois minutos.",
    mergedSave:
      "Outra pessoa também tinha alterado esta lista, e as alterações dela foram mantidas. Os alunos podem receber as palavras antigas por até dois minutos.",
    untitled: "Uma lista compartilhada",
    saved: (count) => `Saved, with ${words(count)}.`,
    playLink: "Link para jogar",
    showQr: "Mostrar código QR",
    editLink: "Edit link for a colleague",
    editLinkNote: "Whoever has this one can see and change the words. Keep it from pupils.",
    embedCode: "Código para o site da sua escola",
    embedNote:
      "Cole onde o site aceitar HTML ou um código de incorporação. O jogo vai funcionar dentro daquela página.",
    makeAnother: "Criar outra lista",
    scan: "Escaneie para jogar",
    qrLabel: "Código QR do link abaixo",
    back: "Voltar às minhas listas",
    shareTo: (name) => `Share to ${name}`,
    scorm: "Download a SCORM package",
    scormNote: "Upload it to Moodle, Canvas or Blackboard, and each pupil’s score goes into its gradebook.",
    noLms: "Your school’s site could not be reached from here. You can practise, but your score will not be recorded.",
  },

  problems: {
    player_not_found: "This pupil is not in the class.",
    no_host_key: "Este link privado está incompleto. Copie o link inteiro.",
    wrong_host_key: "This private link is damaged, or is for another class.",
    rooms_disabled: "This site does not start new classes. You can still play in teams.",
    too_many_rooms: "Too many classes, tasks and lists were made from your network. Try again in a minute.",
    unplayable_entry: ({ fault }) => `Não é possível jogar com esta palavra: ${faults[fault]}.`,
    unreadable_file: ({ kind }) => unreadableFiles[kind],
    reader_failed: "Não foi possível ler. Verifique sua conexão ou salve como CSV.",
    damaged_link: "Este link privado está incompleto ou danificado. Copie o link inteiro e abra de novo.",
    edit_conflict: "Esta lista está sendo alterada em outro lugar agora. Tente de novo em instantes.",
    empty_file: "Não há palavras aqui. Está vazio ou só tem comentários ou nomes de colunas.",
    all_skipped: ({ line, text, fault }) =>
      `Não há palavras para jogar. Linha ${line}, ${quote(text)}: ${faults[fault]}.`,
    unknown_encoding: ({ encoding }) => `Este navegador não reconhece a codificação “${encoding}”.`,
    no_such_column: ({ column, columns }) =>
      plural(columns, {
        one: `Não existe a coluna ${column}: o arquivo tem # coluna.`,
        other: `Não existe a coluna ${column}: o arquivo tem # colunas.`,
      }),
    title_too_long: ({ most }) => `O título pode ter no máximo ${most} caracteres.`,
    workbook_too_large: "Este arquivo é grande demais para abrir. Salve as palavras dele como CSV ou texto simples.",
    too_many_keys: ({ keys, mostKeys }) =>
      `These words use ${keys} different letters, and a game has room for ${mostKeys}. Split the list.`,
    body_too_large: "É longo demais para compartilhar. Divida em partes.",
    list_too_large: ({ unit, most, actual }) =>
      unit === "entries"
        ? `Uma lista compartilhada pode ter no máximo ${words(most)}, e esta tem ${words(actual)}. Divida a lista.`
        : "Estas palavras e dicas são longas demais para compartilhar em uma lista só. Divida a lista.",
    no_staff_key: "Para isso é preciso a senha dos professores.",
    wrong_staff_key: "Essa não é a senha dos professores.",
    sharing_disabled: "Este servidor não armazena listas. Você ainda pode jogar com suas palavras sem salvar.",
    rate_limited: "Foram alteradas listas demais a partir da sua rede. Tente de novo em um minuto.",
    no_owner: "Esta lista pertence ao servidor e não pode ser editada.",
    no_owner_key: "Este link privado está incompleto. Copie o link inteiro.",
    wrong_owner_key: "Este link privado está danificado ou é de outra lista.",
    write_failed: "O servidor não conseguiu armazenar isso. Tente de novo em instantes.",
    name_twice: ({ name }) => `${quote(name)} is there twice. Add an initial to one of them.`,
    too_many_tasks: ({ most }) => `A class holds ${most} tasks. Delete an old one first.`,
    only_task: "This is the class’s only task. Set another first, or delete the class.",
    home_not_found: "This private link is cut short, or has not been used for over a year.",
    home_changed: "Another device is saving just now. Try again in a moment.",
    no_homes: "This site has no private links.",
  },
  codeKeptUntil: (code, date, time) => `Código ${code}, disponível até ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `This class’s time ran out on ${dayAndMonth(date)}, and its names and results are gone.`,
  ended: (date) => `Terminou em ${dayAndMonth(date)}`,
  keyNotKept: "A reload would lose this class, because this browser cannot keep its key.",
  copyPrivateLink: "Copiar o link privado",
  results: "Resultados",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => plural(count, { one: "# aluno", other: "# alunos" }),
  progress: (finished, size) => `${finished} de ${size}`,
  forget: "Remove from my classes",
  noKey: "This browser does not have this class’s key. Open your private link here.",
  outOfDate: (problem) => `${problem} Isto pode estar desatualizado. Tentando de novo…`,

  setup: {
    roomAbout: "Pupils work on their own devices, in class or at home. You see who found what hard.",
    ownerOnly:
      "Only this list’s owner can set it for a class. If it is yours, first open your private link in this browser.",
    teamsAbout:
      "One screen for the whole class. Teams take turns, and score a point for each letter that they find. A whole word scores its hidden letters, and three more.",
    clue: "A dica",
    clues: { shown: "Visível", asked: "Se pedirem", never: "Nunca" },
    misses: "Erros permitidos",
    size: "How many words",
    sizeNote: (size, all) => `The task gets ${size} of these ${words(all)}, drawn at random.`,
    setFor: (title) => `Set for ${isolate(title)}`,
    setForNew: "Set for a new class",
    className: "Name of a new class",
    usualClassName: "My class",
    activity: "Activity",
    more: "More settings",
    capitals: "Capital letters count",
    reverse: "The other way round: show the word, and ask for its translation",
    prompt: "Each word is",
    prompts: {
      teacher: "Read out by me",
      clue: "Asked by its clue",
      hear: "Spoken by the device",
      look: "Shown, then covered",
    },
    about: {
      learn: "Cards, games and spelling, until each word is spelt right on two different days.",
      hangman: "Each word once, letter by letter.",
      spell: "Each word is written once, with a second try after marks.",
      scramble: "Each word once, from its shuffled letters.",
      test: "One sheet of boxes. Pupils see their marks only when you close it.",
    },
  },

  wall: {
    address: "Acesse:",
    code: "Digite este código:",
    qrLabel: "QR code to join this class",
    statuses: { locked: "Trancada: ninguém mais entra", closed: "Encerrada: ninguém mais joga" },
    waiting: "Esperando o primeiro aluno…",
    finished: (pupils, count) => `${pupils}, ${plural(count, { one: "# terminou", other: "# terminaram" })}`,
    unnamed: (number) => `Aluno ${number}`,
    lock: "Trancar",
    unlock: "Liberar a entrada",
    hideNames: "Ocultar nomes",
    showNames: "Mostrar nomes",
    resultsWithWords: "Resultados (mostra as palavras)",
  },

  report: {
    status: "Joining",
    statuses: { open: "Aberta", locked: "Trancada", closed: "Encerrada" },
    aboutStatus: {
      open: "Qualquer pessoa com o código pode entrar.",
      locked: "Your pupils can come in with their passes. No one new can join.",
      closed: "Ninguém pode entrar nem jogar. Os resultados são mantidos.",
    },
    nobodyYet: "Ninguém entrou ainda. Mostre o código no projetor ou envie o link aos seus alunos.",
    unfinished: "Não terminaram",
    allFinished: "Todos terminaram.",
    struggled: "Needs help",
    nobodyStruggled: "Ninguém até agora.",
    hardWords: "Para revisar",
    noHardWords: "Nenhuma palavra até agora.",
    lost: (lost, finished) => `missed ${lost} of ${finished}`,
    meanMisses: (mean) => `${number(mean)} slips a word`,
    also: (names) => `Também: ${names.map(isolate).join(", ")}`,
    practise: "Treinar as palavras difíceis",
    practiceTitle: "Palavras difíceis",

    table: "Todos os alunos e palavras, a partir da palavra mais difícil",
    pupil: "Aluno",
    solved: "Resolvidas",
    cells: {
      won: (misses, hints) => `Resolvida: ${missesAndHints(misses, hints)}`,
      lost: (misses, hints) => `Não resolvida: ${missesAndHints(misses, hints)}`,
      playing: (misses, hints) => `Jogando: ${missesAndHints(misses, hints)}`,
    },
    notBegun: "Não iniciada",
    legend: {
      won: "Resolvida (o número indica os erros)",
      narrowly: "Por pouco",
      hint: "Pediu ajuda",
      lost: "Missed",
      playing: "Under way",
      right: "Right",
    },
    heldBack: (names) =>
      `Nomes que ficam fora do projetor porque podem ser ofensivos: ${names.map(quote).join(", ")}. Toque em um nome na tabela para alterá-lo ou mostrá-lo.`,

    download: "Baixar (Excel)",
    pupilLink: "Link para os alunos",
    privateLink: "Link for a colleague",
    privateNote: "Whoever has this one can see and change this class, with its names and results. Keep it from pupils.",
    delete: "Delete this class",
    deleteWarning: "Its names and all its results are erased, and its code stops working. This cannot be undone.",
    keep: "Manter",
    confirmDelete: "Excluir",
    renameClass: "Rename the class",
    renameTask: "Rename this task",
    deleteTask: "Delete this task",
    deleteTaskWarning: "All that your pupils did in it is erased. This cannot be undone.",
    setTest: "Test these words",
    readAloud: "Read the words aloud",
    closeTest: "Close the test and mark it",
    closeTask: "Close the task",
    reopen: "Open it again",
    typed: "What was typed",
    taskLine: (activity, size, date, isOpen) =>
      `${activity}, ${size}, set on ${dayAndMonth(date)}. ${isOpen ? "Open" : "Closed"}.`,
    onPaper: "Print these words",
  },

  sheet: {
    headings: ["Nome", "Removido", "Terminadas", "Resolvidas", "Erros", "Ajudas"],
    yes: "sim",
    statuses: { won: "resolvida", lost: "não resolvida", playing: "jogando" },
    cell: (status, misses, hints) => `${status}, erros: ${misses}${hints > 0 ? `, ajudas: ${hints}` : ""}`,
  },

  pupil: {
    nameTaken: "Esse nome é de outro aluno, ou de um aluno removido.",
    name: "Nome",
    rename: "Renomear",
    showName: "Mostrar este nome no projetor",
    remove: "Take out of the class",
    wasRemoved: (name) => `${quote(name)} was taken out.`,
    undo: "Desfazer",
    undoFor: (name) => `Desfazer a remoção de ${name}`,
    report: "Report",
    card: "Card and pass",
    newPass: "Give a new pass",
    newPassNote: "For a lost card. The old pass stops working, on every device.",
    erase: "Erase this pupil",
    eraseWarning: (name) => `The name ${quote(name)} and all of this pupil’s work are erased. This cannot be undone.`,
  },
  uses: {
    class: "Set for a class",
    link: "Share a link",
    projector: "Projector",
    print: "Print",
  },
  activities: {
    learn: "Learn",
    hangman: "Hangman",
    spell: "Spell it",
    scramble: "Unscramble",
    test: "Test",
  },
  classTabs: {
    task: "Task",
    weeks: "All weeks",
    pupils: "Pupils",
  },
  home: {
    welcome: "Teach this week’s words",
    steps: {
      paste: "Paste your spelling or vocabulary list, or drop in a file.",
      learn: "Your pupils learn it on any device, at school and at home.",
      test: "Give a test on Friday, and see who needs help with which word.",
    },
    start: "Start with this week’s words",
    promise: "Free, with no account for you or your pupils.",
    myClasses: "My classes",
    newClass: "Start another class",
    newWords: "New words",
    showCode: "Show the code",
    allLists: (count) => `Show all ${count} lists`,
    makeList: "Make a list",
    readyMade: "Ready-made lists",
  },
  link: {
    title: "Your private link",
    urge: "Your lists and classes can be opened only from this browser, which may forget them. Save your private link to keep them, and to use your other devices.",
    about: "Your private link opens all your lists and classes on any device.",
    show: "Show my private link",
    advice:
      "Bookmark it or send it to yourself, and scan it with your phone. It also brings what you make later. Anyone who has it can see your pupils’ names and results, and nobody can recover it for you.",
    qrLabel: "QR code of your private link",
    saved: "I have saved it",
    behind: (problem) => `Your latest changes have not reached your private link. ${problem}`,
    strangers: (titles) =>
      `This browser already holds ${titles}. If they are yours, they will join the rest. If they are a colleague’s, open your link in a private window instead.`,
    mine: "They are mine",
    notMine: "They are not mine",
  },
  leave: {
    title: "Leave this computer",
    about:
      "This removes your keys, your unsaved words and the staff passphrase from this browser. Your lists and classes stay on the server, and your private link opens them again.",
    noLink: "You have not saved your private link. Without it, you cannot get back to them.",
    confirm: "Leave",
  },
  weeks: {
    low: (percent) => `Under ${percent}% lately`,
    absent: "Often not taking part",
    table: "Every pupil and task, newest first",
    mean: "Average",
    about:
      "Each figure is a percentage, and dots mean that the task is not finished. In Learn, a word counts half once it is spelt, and in full once it is spelt on a second day.",
    finishedOn: (title) => `${title}: finished on`,
  },
  pupilPage: {
    asOf: (title, date) => `${isolate(title)}, up to ${dayAndMonth(date)}`,
    finished: "Tasks finished",
    learnt: "Words learnt",
    testMean: "Average in tests",
    unlearnt: "Words not yet learnt",
    wrote: (spellings) => `Written as ${spellings}`,
    weeks: "Week by week",
  },
  register: {
    about: "Each pupil has a card, which works on any device, at home too.",
    printCards: "Print the cards",
    label: "Paste your pupils’ names, one on each line",
    note: "First names are enough. After this, only pupils with a pass can come in.",
    add: (count) => `Add ${number(count)} pupils`,
    tooLong: (name, most) => `${quote(name)} is too long. A name has at most ${most} letters.`,
    qrLabel: (name) => `QR code for ${name}`,
    code: "Code",
    pass: "Pass",
  },
  reading: {
    notProjected: "This screen shows the words, so keep it off the projector.",
    written: (count, all) => `${count} of ${all} have written it.`,
    waitingFor: (names) => `Not yet: ${names}`,
    back: "Back",
  },
  print: {
    sheet: "Sheet",
    sheets: {
      study: "Study sheet",
      test: "Test",
      scramble: "Scrambled words",
      wordsearch: "Word search",
      crossword: "Crossword",
    },
    about: {
      study: "Look, cover, write, check.",
      test: "Numbered lines, with the clues or without.",
      scramble: "Each word’s letters, to put in order.",
      wordsearch: "At three levels, with no rude word hidden in it.",
      crossword: "From your clues or pictures.",
    },
    tasks: {
      study: "Look at each word. Fold the page to cover it, write it, and check.",
      test: "Write each word on its line.",
      scramble: "Put the letters in order, and write the word.",
      wordsearch: "Find each word in the grid, and circle it.",
      crossword: "Write one letter in each box.",
    },
    directions: "Words run",
    levels: {
      straight: "Across and down",
      slanted: "Also diagonally",
      backwards: "Also backwards",
    },
    copies: "Different copies",
    copy: (number) => `Copy ${number}.`,
    withClues: "Show the clues",
    another: "Another",
    name: "Name",
    answers: "Answers.",
    practise: "Scan to practise",
    across: "Across",
    down: "Down",
    look: "Look",
    write: (number) => `Write (${number})`,
    check: "Check",
    someWords: (size, all) => `This sheet has ${size} of the ${words(all)}. “Another” draws different ones.`,
    noClues: (count) =>
      `${number(count)} words have no clue, so their scrambled letters stand in. You can add clues to the list.`,
    unplaced: (names) => `There was no place for ${names}. Try “Another”, or a different sheet.`,
    ownerOnly:
      "Only its owner can print this, since it shows every word. If it is yours, first open your private link in this browser.",
  },
  cannotSave:
    "This browser cannot save at present. Unsaved words, and the keys to anything new, will be lost when the page is closed.",
};

export const learner: Catalogue["learner"] = {
  check: "Check",
  next: "Next",
  showMe: "Show me",
  slowly: "Slowly",
  capital: "Capital letter",
  notQuite: "Not quite.",
  right: "That’s it!",
  rightAtOnce: "Right first time!",
  newWord: "A new word. Look at each letter.",
  knowIt: "I know it",
  thisRound: "This round",
  learnt: (count, size) => `${count} of ${size} learnt`,
  marks: {
    wrong: (letter) => `${letter} is wrong`,
    extra: (letter) => `${letter} is extra`,
    missing: (__letter) => "a letter is missing",
  },
  growths: {
    met: "Begun",
    spelt: "Spelt on one day",
    learnt: "Learnt",
  },
  spell: {
    clue: "Write the word.",
    hear: "Listen, then write the word.",
    look: "Look carefully. It hides when you start to write.",
    covered: "The word is hidden",
    field: "Your spelling",
    copyField: "Copy the word",
    copy: "This is how it is spelt. Write it once.",
    copyAgain: "Look again, letter by letter.",
    thisIsHow: "That is how it is spelt.",
    cannotHear: "I can’t hear it",
    also: (words) => `Also right: ${isolate(words)}`,
    advice: {
      wrong: (_count) => "Change the underlined letters.",
      extra: (_count) => "Take out the crossed-out letters.",
      missing: (count) => `${number(count)} letters are missing.`,
      several: "Look at the marks, and try again.",
    },
  },
  scramble: {
    start: "Put the letters in order.",
    again: "Tap a letter to take it back.",
    otherWord: (word) => `${isolate(word)} is in the list too, but it is not this word.`,
    tiles: (letters) => `The letters: ${letters}.`,
    takeBack: (letter) => `Take back ${letter}`,
  },
  rest: {
    more: {
      title: "Your garden is growing",
      about: "Each word is a plant. Spell it on two days, and it flowers.",
    },
    doneToday: {
      title: "Done for today!",
      about: "Come back tomorrow. A word flowers when you spell it on a second day.",
    },
    allLearnt: {
      title: "You have learnt them all!",
      about: "You spelt every word right first time, on two different days.",
    },
    nextRound: "Next round",
    tally: (spelt, learnt, size) => `Spelt: ${spelt} of ${size}. Learnt: ${learnt}.`,
  },
  who: {
    title: "Who is learning?",
    first: "The first learner here",
    someoneElse: "Someone else?",
    notYou: (name) => `Not ${isolate(name)}?`,
    name: "Your name",
    add: "I am new here",
    nameFirst: "I was the first learner",
  },
  title: "Learn the words",
};
