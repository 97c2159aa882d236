import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "f3865bb35892";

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
  needsReload: "Não carregou. Recarregue a página para tentar de novo.",
  reload: "Recarregar",

  modes: {
    hangman: "Forca",
    "guess-the-word": "Adivinhe a Palavra",
    evil: "Trapaceiro",
    spell: "Escreva",
    scramble: "Desembaralhe",
    learn: "Aprenda",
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
    movedOn: "Você continuou em outro lugar, por isso as tentativas na fila aqui não foram jogadas.",
    skipped: (move) => `A jogada “${move}” não foi enviada. Tente de novo mais tarde.`,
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
    noWords: "Não é possível abrir estas palavras.",
  },

  unknownProblem: "Não deu certo.",
  problems: {
    offline: "Sem conexão.",
    bad_answer: "O site não está respondendo direito.",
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
    no_letter_hints: "Neste jogo não dá para pedir letras de ajuda.",
    last_letter: "A última letra é com você.",
    last_miss: "Uma letra custaria seu último erro.",
    no_secret: "Ele ainda não tem uma chave secreta. Quem o administra pode definir uma com este comando:",
    short_secret: "A chave secreta dele é curta demais. Quem o administra pode definir uma maior com este comando:",
    invalid_field: ({ field }) => `A opção “${field === "maxMisses" ? "misses" : field}” não é válida.`,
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
    nothing_to_reverse: "Esta lista não tem dicas para perguntar.",
  },
  giveUp: "Desistir",
  forTeachers: "Professores",
  daily: "Do dia",
  join: "Entrar",
  menu: "Menu",
  meanwhile: "Jogar outro jogo enquanto isso",
  typeLetter: "Digite uma letra",
  randomWord: "Jogar uma palavra sorteada",
  challengeClue: "Tem uma dica. Mostrar",
  back: "Voltar ao meu jogo",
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
      spell: "Leia a dica ou ouça a palavra e escreva-a inteira.",
      scramble: "Coloque as letras da palavra em ordem.",
    },
    lessonNote: "Seu progresso é guardado separadamente em cada jogo.",
    difficulty: "Dificuldade",
    difficulties: { any: "Todas", easy: "Fácil", medium: "Normal", hard: "Difícil" },
    words: "Palavras",
    picture: "Desenho",
    pictures: { gallows: "Forca", balloons: "Balões" },
    learn: "Aprender estas palavras, passo a passo",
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
    chooserNote: "Toque no nome da lista, acima do desenho, para mudar as palavras, a dificuldade ou o desenho.",
    spell: "Escreva a palavra toda. Se errar, suas letras são marcadas e você tenta de novo. Os acentos contam.",
    scramble: "Toque nas letras, digite ou arraste para colocá-las em ordem. Você tem duas tentativas.",
  },

  result: {
    share: "Compartilhar resultado",
    send: "Enviar seu resultado",
    challengeTitle: "Desafio Hangword",
    inGuesses: (isWon, count) => `${isWon ? "Resolvida" : "Não resolvida"}, tentativas: ${count}`,
    streak: (count) => plural(count, { one: "# dia seguido", other: "# dias seguidos" }),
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
    note: "Toque em um dia para jogar a palavra dele. Um dia jogado com atraso aparece só com o contorno e não conta para a sequência.",
  },

  statistics: {
    allGames: "Todas as partidas",
    allGamesCount: "Todas as partidas que você terminou, menos as de turma ou em equipes.",
    run: "Vitórias seguidas",
    bestRun: "Recorde de vitórias",
    dailyCounts: "Dias seguidos em que você acertou a palavra. Um dia jogado com atraso não conta.",
    chartCounts: "Só Forca e Trapaceiro.",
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
    faulty: (count) =>
      plural(count, {
        one: "# partida não pôde ser lida e ficou de fora.",
        other: "# partidas não puderam ser lidas e ficaram de fora.",
      }),
    not_statistics: "Esse não é um arquivo de estatísticas do Hangword. Nada foi alterado.",
    too_new: "Esse arquivo é de uma versão mais nova do Hangword. Nada foi alterado.",
  },

  review: {
    howYouDid: "Como você se saiu",
    run: "Vitórias seguidas",
    runEnded: "Última sequência de vitórias",
    played: "Partidas",
    dailyStreak: "Sequência diária",
    parMisses: "Meta (erros)",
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
      lostToo: "Palavra difícil: nem as melhores tentativas teriam acertado.",
    },
    betterBet: (safest, played) => `A letra ${safest} era uma aposta melhor que ${played}.`,
    clueUsed: (count) => (count === 0 ? "Dica antes de qualquer erro." : `Dica depois de ${missCount(count)}.`),
    evil: {
      dodged: "Ele fugiu de você descartando estas palavras:",
      neverDodged: "Ele nem precisou trocar de palavra.",
      slip: (word, guess) => `${word}, em que você teria acertado com ${guess}`,
    },

    title: (word) => `Análise: ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Meta até onde você parou",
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
  forTeachers: "Você dá aula para a turma?",

  whoIsPlaying: "Quem vai jogar?",
  nameLabel: "Seu nome",
  newNameLabel: "É sua primeira vez? Digite seu nome",
  play: "Jogar",
  or: "ou",
  suggestedName: (pick) => `${pick(animals.split(" "))} ${pick(traits.split(" "))}`,
  playAs: (name) => `Jogar como ${name}`,
  otherName: "Outro nome",
  changePupil: "Não é você?",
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
    what: "A turma guarda o nome e o passe de cada aluno, como ele se saiu em cada palavra, os últimos erros de escrita, as respostas dos testes e os dias em que estudou. Um nome inventado também serve.",
    whatNot: "Não há conta, endereço de e-mail, cookie nem rastreamento, e nenhum endereço de rede é guardado.",
    who: "O professor vê os nomes e os resultados. A turma vê os nomes e o progresso no projetor. Os aparelhos dos outros alunos não recebem nada disso.",
    where:
      "Tudo fica na Cloudflare, na conta de quem administra este site. O navegador de cada aluno guarda só o nome, o passe e os resultados dele.",
    howLong: (days, classDays) =>
      `Tudo é apagado no máximo ${days} dias depois da criação da turma ou, se ela tiver lista de alunos ou mais tarefas, ${classDays} dias depois da última dessas inclusões. O professor pode apagar os dados de um aluno ou a turma a qualquer momento. A Cloudflare pode recuperar os dados apagados por mais 30 dias.`,
  },

  problems: {
    room_not_found:
      "Esta turma não está aqui. Confira o código. O professor pode ter excluído a turma, ou o prazo dela pode ter acabado.",
    room_locked: "Esta turma não aceita novos alunos. Use seu passe ou fale com o professor.",
    room_closed: "O professor encerrou esta atividade.",
    room_full: ({ most }) => `Esta turma está cheia. Cabem ${most} alunos.`,
    name_taken:
      "Alguém já tem esse nome. Se for você, use seu passe ou fale com o professor. Se não, acrescente uma letra ao seu.",
    empty_name: "Primeiro digite um nome.",
    name_too_long: ({ most }) => `O nome pode ter no máximo ${most} letras.`,
    no_player_key: "Este link está incompleto. Peça um novo ao professor.",
    unfit_player_key: "Este link está incompleto. Peça um novo ao professor.",
    wrong_player_key: "Este aparelho não reconhece mais você. Use seu passe ou fale com o professor.",
    player_removed: "O professor tirou você desta turma. Se foi engano, peça para voltar.",
    word_in_play: "Primeiro termine esta palavra.",
    no_next_word: "Essa foi a última palavra.",
    no_rooms: "Este site não tem turmas.",
    room_too_new: "Isto precisa de uma versão mais nova do Hangword.",
    rooms_unavailable: "Não dá para acessar a turma agora. O que já foi jogado está salvo.",
    task_closed: "O professor encerrou esta tarefa.",
    task_not_found: "Esta tarefa foi excluída.",
    wrong_pass: "Esse passe não é desta turma. Confira cada letra.",
    too_many_passes: "Muitos passes errados foram digitados agora há pouco, então vai demorar um pouquinho.",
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
  passLabel: "Digite o passe que está no seu cartão",
  havePass: "Tenho um passe",
  tasks: {
    title: "Minhas tarefas",
    toDo: "Para fazer",
    allDone: "Você terminou tudo!",
    done: "Feito",
    earlier: "Mostrar tarefas anteriores",
    start: "Começar",
    goOn: "Continuar",
    handedIn: "Aguardando correção",
    right: (count, size) => `Acertos: ${count} de ${size}`,
    atHome: "Continuar em casa",
    howAtHome: (address, code, pass) => `Acesse ${address}. Digite o código ${code} e depois seu passe, ${pass}.`,
    activities: {
      learn: "Aprenda as palavras",
      hangman: "Forca",
      spell: "Escreva",
      scramble: "Desembaralhe",
      test: "Teste",
    },
  },
  test: {
    about: {
      teacher: "Ouça o professor e escreva cada palavra no espaço dela.",
      clue: "Escreva a palavra de cada dica.",
      hear: "Toque em um alto-falante e escreva a palavra que ouvir.",
    },
    noVoice: "Este aparelho não consegue falar as palavras. Peça ao professor para lê-las.",
    box: (number) => `Palavra ${number}`,
    hear: (number) => `Ouvir a palavra ${number}`,
    keys: "Teclado na tela",
    saving: "Salvando…",
    saved: "Suas respostas estão salvas. Você pode mudá-las até o professor encerrar o teste.",
    seeMarks: "Ver se já foi corrigido",
    tooLate: "O teste foi encerrado antes de suas últimas mudanças chegarem. Avise o professor.",
    handIn: "Entregar",
    notYet: "Ainda não",
    handInWarning: (count, size) =>
      `Palavras escritas: ${number(count)} de ${number(size)}. Depois de entregar, você não poderá mudá-las.`,
    otherDevice: "Este aparelho não consegue falar as palavras. Faça o teste em outro aparelho.",
    readOut: "O professor vai ditar esta palavra.",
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
    "Este navegador é antigo demais para criar ou editar uma lista. Use Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 ou uma versão mais nova. Aqui você ainda pode jogar, enviar um desafio e passar para a turma uma lista já pronta.",

  staff: {
    title: "Senha dos professores",
    about:
      "Neste site, só os professores podem criar listas e turmas. Peça a senha a quem o administra. Este navegador vai se lembrar dela.",
    label: "Senha",
    show: "Mostrar a senha",
    tooManyTries: "Houve tentativas demais a partir da sua rede. Tente de novo em um minuto.",
    goOn: "Continuar",
  },

  challenge: {
    about: "A palavra fica escondida no link, que funciona por um ano. Nada é guardado.",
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
    questions: { language: "Em que idioma estão as palavras?", clueLanguage: "Em que idioma estão as dicas?" },
    another: "Outro idioma",
    ofClues: "Idioma das dicas",
  },

  input: {
    label: "Digite ou cole suas palavras, com dicas se quiser",
    example: "lontra: boia de barriga para cima\ngarça: uma ave alta que pesca\nurso polar",
    moreLabel: "Adicionar mais palavras",
    moreExample: "garça: uma ave alta que pesca",
    chooseFile: "Escolher um arquivo",
    dropFile: "ou arraste um para cá: Word, Excel, LibreOffice, CSV, texto e outros",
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
    reset: "Desfazer minhas escolhas",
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
    defaultTitle: (date) => `Palavras de ${dayAndMonth(date)}`,
    found: (count) => plural(count, { one: "# palavra encontrada", other: "# palavras encontradas" }),
    nothingYet: "Suas palavras e dicas vão aparecer aqui, para você conferir e corrigir.",
    reading: "Lendo…",
    seeQuestion: "Há uma pergunta sobre estas palavras",
    column: (number) => `Coluna ${number}`,
    roles: { word: "Palavra", clue: "Dica", emoji: "Emoji", none: "Deixar de fora" },
    swap: "Inverter palavras e dicas",
    holdsWord: (blanked: string) => `Esta dica contém a palavra, por isso os alunos verão ${quote(blanked)}.`,
    useSuggestion: (clue: string) => `Usar ${quote(clue)}`,
    useSuggestions: "Usar todas as sugestões",
    suggested: (count: number, lacking: number) => `Palavras sem dica: ${lacking}. Sugestões: ${count}.`,
    suggest: "Sugerir dicas",
    allSheets: "Todas as planilhas",
    whichSheet: (count: number) => `Este arquivo tem ${count} planilhas. Qual delas?`,
    replace: "Substituir minhas palavras",
    addAfter: "Juntar às minhas palavras",
    add: "Adicionar estas palavras",
    repeat: "Esta palavra já está na lista. Conta uma vez, com as duas dicas.",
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
    sharedClue: "Outra palavra tem a mesma dica, e os alunos não saberão qual é a pedida.",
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
    saved: (count) => `Lista salva, com ${words(count)}.`,
    playLink: "Link para jogar",
    showQr: "Mostrar código QR",
    editLink: "Link de edição para colegas",
    editLinkNote: "Quem tiver este link pode ver e alterar as palavras. Não o mostre aos alunos.",
    embedCode: "Código para o site da sua escola",
    embedNote:
      "Cole onde o site aceitar HTML ou um código de incorporação. O jogo vai funcionar dentro daquela página.",
    makeAnother: "Criar outra lista",
    scan: "Escaneie para jogar",
    qrLabel: "Código QR do link abaixo",
    back: "Voltar às minhas listas",
    shareTo: (name) => `Compartilhar no ${name}`,
    scorm: "Baixar um pacote SCORM",
    scormNote: "Envie para o Moodle, o Canvas ou o Blackboard, e a nota de cada aluno vai para o livro de notas.",
    noLms: "Não foi possível acessar o site da sua escola daqui. Você pode treinar, mas sua nota não será registrada.",
    scormTest: "Baixar um teste SCORM",
    lmsFull:
      "O site da sua escola não tem mais espaço para guardar onde você parou. Sua nota continua sendo registrada.",
  },

  problems: {
    player_not_found: "Este aluno não está na turma.",
    no_host_key: "Este link privado está incompleto. Copie o link inteiro.",
    wrong_host_key: "Este link privado está danificado ou é de outra turma.",
    rooms_disabled: "Este site não permite criar novas turmas. Você ainda pode jogar em equipes.",
    too_many_rooms: "Foram criadas turmas, tarefas e listas demais a partir da sua rede. Tente de novo em um minuto.",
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
      `Estas palavras usam ${keys} letras diferentes, e em uma partida cabem ${mostKeys}. Divida a lista.`,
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
    name_twice: ({ name }) => `${quote(name)} aparece duas vezes. Acrescente uma inicial a um dos nomes.`,
    too_many_tasks: ({ most }) => `Uma turma pode ter até ${most} tarefas. Exclua uma antiga primeiro.`,
    only_task: "Esta é a única tarefa da turma. Passe outra primeiro ou exclua a turma.",
    home_not_found: "Este link privado está incompleto ou não é usado há mais de um ano.",
    home_changed: "Outro aparelho está salvando agora. Tente de novo em instantes.",
    no_homes: "Este site não tem links privados.",
  },
  codeKeptUntil: (code, date, time) => `Código ${code}, disponível até ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `O prazo desta turma acabou em ${dayAndMonth(date)}, e os nomes e resultados foram apagados.`,
  ended: (date) => `Terminou em ${dayAndMonth(date)}`,
  keyNotKept: "Se recarregar a página, você perde esta turma, porque este navegador não consegue guardar a chave dela.",
  copyPrivateLink: "Copiar o link privado",
  results: "Resultados",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => plural(count, { one: "# aluno", other: "# alunos" }),
  progress: (finished, size) => `${finished} de ${size}`,
  forget: "Remover das minhas turmas",
  noKey: "Este navegador não tem a chave desta turma. Abra seu link privado aqui.",
  outOfDate: (problem) => `${problem} Isto pode estar desatualizado. Tentando de novo…`,

  setup: {
    roomAbout: "Os alunos estudam nos próprios aparelhos, na aula ou em casa. Você vê as dificuldades de cada um.",
    ownerOnly:
      "Só quem criou esta lista pode passá-la para uma turma. Se ela for sua, abra primeiro seu link privado neste navegador.",
    teamsAbout:
      "Uma tela para a turma toda. As equipes se revezam e ganham um ponto por letra que descobrem. A palavra toda vale um ponto por letra escondida, e mais três.",
    clue: "A dica",
    clues: { shown: "Visível", asked: "Se pedirem", never: "Nunca" },
    misses: "Erros permitidos",
    size: "Quantas palavras",
    sizeNote: (size, all) => `A tarefa terá ${size} destas ${words(all)}, por sorteio.`,
    setFor: (title) => `Passar para ${isolate(title)}`,
    setForNew: "Passar para uma nova turma",
    className: "Nome da nova turma",
    usualClassName: "Minha turma",
    activity: "Atividade",
    more: "Mais opções",
    capitals: "As maiúsculas contam",
    reverse: "Ao contrário: mostrar a palavra e pedir a tradução",
    prompt: "Cada palavra é",
    prompts: {
      teacher: "Ditada por mim",
      clue: "Pedida pela dica",
      hear: "Falada pelo aparelho",
      look: "Mostrada e depois coberta",
    },
    about: {
      learn: "Fichas, jogos e escrita, até cada palavra ser escrita sem erros em dois dias diferentes.",
      hangman: "Cada palavra uma vez, letra por letra.",
      spell: "Cada palavra é escrita uma vez, com uma segunda tentativa depois de ver os erros marcados.",
      scramble: "Cada palavra uma vez, a partir das letras embaralhadas.",
      test: "Uma folha com espaços para preencher. Os alunos só veem a correção quando você encerra o teste.",
    },
  },

  wall: {
    address: "Acesse:",
    code: "Digite este código:",
    qrLabel: "Código QR para entrar nesta turma",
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
    status: "Entrada",
    statuses: { open: "Aberta", locked: "Trancada", closed: "Encerrada" },
    aboutStatus: {
      open: "Qualquer pessoa com o código pode entrar.",
      locked: "Seus alunos podem entrar com os passes. Ninguém novo pode entrar.",
      closed: "Ninguém pode entrar nem jogar. Os resultados são mantidos.",
    },
    nobodyYet: "Ninguém entrou ainda. Mostre o código no projetor ou envie o link aos seus alunos.",
    unfinished: "Não terminaram",
    allFinished: "Todos terminaram.",
    struggled: "Precisam de ajuda",
    nobodyStruggled: "Ninguém até agora.",
    hardWords: "Para revisar",
    noHardWords: "Nenhuma palavra até agora.",
    lost: (lost, finished) => `sem acerto: ${lost} de ${finished}`,
    meanMisses: (mean) => plural(mean, { one: "# erro por palavra", other: "# erros por palavra" }),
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
      lost: "Sem acerto",
      playing: "Em andamento",
      right: "Certa",
    },
    heldBack: (names) =>
      `Nomes que ficam fora do projetor porque podem ser ofensivos: ${names.map(quote).join(", ")}. Toque em um nome na tabela para alterá-lo ou mostrá-lo.`,

    download: "Baixar (Excel)",
    pupilLink: "Link para os alunos",
    privateLink: "Link para colegas",
    privateNote:
      "Quem tiver este link pode ver e alterar esta turma, com os nomes e resultados. Não o mostre aos alunos.",
    delete: "Excluir esta turma",
    deleteWarning:
      "Os nomes e todos os resultados serão apagados, e o código vai parar de funcionar. Não é possível desfazer isso.",
    keep: "Manter",
    confirmDelete: "Excluir",
    renameClass: "Renomear a turma",
    renameTask: "Renomear esta tarefa",
    deleteTask: "Excluir esta tarefa",
    deleteTaskWarning: "Tudo o que seus alunos fizeram nela será apagado. Não é possível desfazer isso.",
    setTest: "Aplicar um teste com estas palavras",
    readAloud: "Ditar as palavras",
    closeTest: "Encerrar e corrigir o teste",
    closeTask: "Encerrar a tarefa",
    reopen: "Reabrir",
    typed: "O que foi digitado",
    taskLine: (activity, size, date, isOpen) =>
      `${activity}, ${size}. Tarefa passada em ${dayAndMonth(date)}. ${isOpen ? "Aberta" : "Encerrada"}.`,
    onPaper: "Imprimir estas palavras",
    setClueTest: "Teste com as dicas",
    retake: "Aplicar de novo",
    retakeTitle: (title) => `${title} (segunda chamada)`,
    reopenWarning:
      "Os alunos podem ter visto as respostas certas, e todos poderiam mudar o que escreveram. Para quem faltou, use “Aplicar de novo”.",
    keepClosed: "Manter encerrado",
    accept: "Considerar certa",
    unaccept: "Considerar errada",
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
    remove: "Remover da turma",
    wasRemoved: (name) => `${quote(name)} não está mais na turma.`,
    undo: "Desfazer",
    undoFor: (name) => `Desfazer a remoção de ${name}`,
    report: "Relatório",
    card: "Cartão e passe",
    newPass: "Dar um novo passe",
    newPassNote: "Em caso de perda do cartão. O passe antigo para de funcionar em todos os aparelhos.",
    erase: "Apagar os dados deste aluno",
    eraseWarning: (name) =>
      `O nome ${quote(name)} e todo o trabalho deste aluno serão apagados. Não é possível desfazer isso.`,
  },
  uses: {
    class: "Passar para uma turma",
    link: "Compartilhar um link",
    projector: "Projetor",
    print: "Imprimir",
  },
  activities: {
    learn: "Aprenda",
    hangman: "Forca",
    spell: "Escreva",
    scramble: "Desembaralhe",
    test: "Teste",
  },
  classTabs: {
    task: "Tarefa",
    weeks: "Semanas",
    pupils: "Alunos",
  },
  home: {
    welcome: "Ensine as palavras desta semana",
    steps: {
      paste: "Cole sua lista de ortografia ou vocabulário, ou arraste um arquivo.",
      learn: "Seus alunos aprendem em qualquer aparelho, na escola e em casa.",
      test: "Aplique um teste na sexta-feira e veja quem precisa de ajuda com qual palavra.",
    },
    start: "Começar com as palavras desta semana",
    promise: "Grátis, sem cadastro para você nem para seus alunos.",
    myClasses: "Minhas turmas",
    newClass: "Criar outra turma",
    newWords: "Novas palavras",
    showCode: "Mostrar o código",
    allLists: (count) => `Mostrar todas as ${count} listas`,
    makeList: "Criar uma lista",
    readyMade: "Listas prontas",
  },
  link: {
    title: "Seu link privado",
    urge: "Suas listas e turmas só podem ser abertas neste navegador, que pode esquecê-las. Salve seu link privado para não perdê-las e para usar seus outros aparelhos.",
    about: "Seu link privado abre todas as suas listas e turmas em qualquer aparelho.",
    show: "Mostrar meu link privado",
    advice:
      "Salve-o nos favoritos ou envie-o para si, e escaneie-o com o celular. Ele também vai incluir o que você criar depois. Quem tiver o link pode ver os nomes e resultados dos seus alunos, e ninguém pode recuperá-lo para você.",
    qrLabel: "Código QR do seu link privado",
    saved: "Já salvei",
    behind: (problem) => `Suas últimas alterações não chegaram ao seu link privado. ${problem}`,
    strangers: (titles) =>
      `Este navegador já tem ${titles}. Se forem suas, vão se juntar às outras. Se forem de outra pessoa, abra seu link em uma janela anônima.`,
    mine: "São minhas",
    notMine: "Não são minhas",
  },
  leave: {
    title: "Sair deste computador",
    about:
      "Isto remove deste navegador suas chaves, suas palavras não salvas e a senha dos professores. Suas listas e turmas continuam no servidor, e seu link privado as abre de novo.",
    noLink: "Você não salvou seu link privado. Sem ele, não vai conseguir abri-las de novo.",
    confirm: "Sair",
  },
  weeks: {
    low: (percent) => `Abaixo de ${percent}% ultimamente`,
    absent: "Participam pouco",
    table: "Todos os alunos e tarefas, a partir da mais recente",
    mean: "Média",
    about:
      "Cada número é uma porcentagem, e as reticências indicam que a tarefa não foi terminada. Em “Aprenda”, a palavra vale metade quando é escrita sem erros, e vale tudo quando isso se repete em outro dia.",
    finishedOn: (title) => `${title}: terminada em`,
  },
  pupilPage: {
    asOf: (title, date) => `${isolate(title)}, até ${dayAndMonth(date)}`,
    finished: "Tarefas terminadas",
    learnt: "Palavras aprendidas",
    testMean: "Média nos testes",
    unlearnt: "Palavras ainda não aprendidas",
    wrote: (spellings) => `Escreveu ${spellings}`,
    weeks: "Semana a semana",
  },
  register: {
    about: "Cada aluno tem um cartão, que funciona em qualquer aparelho, inclusive em casa.",
    printCards: "Imprimir os cartões",
    label: "Cole os nomes dos seus alunos, um em cada linha",
    note: "Basta o primeiro nome. Depois disso, só entra quem tiver um passe.",
    add: (count) => plural(count, { one: "Adicionar # aluno", other: "Adicionar # alunos" }),
    tooLong: (name, most) => `${quote(name)} é longo demais. O nome pode ter no máximo ${most} letras.`,
    qrLabel: (name) => `Código QR de ${name}`,
    code: "Código",
    pass: "Passe",
    known: (names) => `Já na turma: ${names}. Para outro aluno com o mesmo nome, acrescente uma inicial.`,
  },
  reading: {
    notProjected: "Esta tela mostra as palavras, então deixe-a fora do projetor.",
    written: (count, all) => `Já escreveram: ${count} de ${all}.`,
    waitingFor: (names) => `Ainda não: ${names}`,
    back: "Voltar",
  },
  print: {
    sheet: "Folha",
    sheets: {
      study: "Folha de estudo",
      test: "Teste",
      scramble: "Letras embaralhadas",
      wordsearch: "Caça-palavras",
      crossword: "Palavras cruzadas",
    },
    about: {
      study: "Olhe, cubra, escreva e confira.",
      test: "Linhas numeradas, com ou sem as dicas.",
      scramble: "As letras de cada palavra, para colocar em ordem.",
      wordsearch: "Em três níveis, sem nenhum palavrão escondido.",
      crossword: "Com suas dicas ou imagens.",
    },
    tasks: {
      study: "Olhe cada palavra. Dobre a folha para cobri-la, escreva e confira.",
      test: "Escreva cada palavra na linha dela.",
      scramble: "Coloque as letras em ordem e escreva a palavra.",
      wordsearch: "Encontre e circule cada palavra no quadro.",
      crossword: "Escreva uma letra em cada quadradinho.",
    },
    directions: "Direção das palavras",
    levels: {
      straight: "Horizontal e vertical",
      slanted: "Também na diagonal",
      backwards: "Também de trás para a frente",
    },
    copies: "Versões diferentes",
    copy: (number) => `Versão ${number}.`,
    withClues: "Mostrar as dicas",
    another: "Outra",
    name: "Nome",
    answers: "Gabarito.",
    practise: "Escaneie para treinar",
    across: "Horizontais",
    down: "Verticais",
    look: "Olhe",
    write: (number) => `Escreva (${number})`,
    check: "Confira",
    someWords: (size, all) => `Esta folha tem ${size} das ${words(all)}. “Outra” sorteia palavras diferentes.`,
    noClues: (count) =>
      plural(count, {
        one: "# palavra não tem dica, então aparece com as letras embaralhadas. Você pode adicionar dicas à lista.",
        other: "# palavras não têm dica, então aparecem com as letras embaralhadas. Você pode adicionar dicas à lista.",
      }),
    unplaced: (names) => `Não houve lugar para ${names}. Tente “Outra” ou um tipo diferente de folha.`,
    ownerOnly:
      "Só quem criou esta lista pode imprimi-la, porque a folha mostra todas as palavras. Se a lista for sua, abra primeiro seu link privado neste navegador.",
    withAnswers: "Imprimir também o gabarito",
  },
  cannotSave:
    "Este navegador não consegue salvar agora. Ao fechar a página, você perde as palavras não salvas e as chaves de tudo o que for novo.",
};

export const learner: Catalogue["learner"] = {
  check: "Conferir",
  next: "Próxima",
  showMe: "Quero ver",
  slowly: "Devagar",
  capital: "Maiúscula",
  notQuite: "Ainda não.",
  right: "Isso mesmo!",
  rightAtOnce: "Acertou de primeira!",
  newWord: "Uma palavra nova. Observe cada letra.",
  knowIt: "Já sei",
  thisRound: "Esta rodada",
  learnt: (count, size) => `Aprendidas: ${count} de ${size}`,
  marks: {
    wrong: (letter) => `a letra ${letter} está errada`,
    extra: (letter) => `a letra ${letter} está sobrando`,
    missing: (__letter) => "falta uma letra",
  },
  growths: {
    met: "Iniciada",
    spelt: "Escrita sem erros em um dia",
    learnt: "Aprendida",
  },
  spell: {
    clue: "Escreva a palavra.",
    hear: "Ouça e depois escreva a palavra.",
    look: "Olhe com atenção. Ela some quando você começa a escrever.",
    covered: "A palavra está escondida",
    field: "Sua resposta",
    copyField: "Copie a palavra",
    copy: "É assim que se escreve. Copie uma vez.",
    copyAgain: "Olhe de novo, letra por letra.",
    thisIsHow: "É assim que se escreve.",
    cannotHear: "Não consigo ouvir",
    also: (words) => `Também vale: ${isolate(words)}`,
    advice: {
      wrong: (count) => plural(count, { one: "Troque a letra sublinhada.", other: "Troque as letras sublinhadas." }),
      extra: (count) => plural(count, { one: "Tire a letra riscada.", other: "Tire as letras riscadas." }),
      missing: (count) => plural(count, { one: "Falta uma letra.", other: "Faltam # letras." }),
      several: "Veja as marcas e tente de novo.",
      missingSign: "Falta alguma coisa. Olhe as lacunas.",
    },
  },
  scramble: {
    start: "Coloque as letras em ordem.",
    again: "Toque em uma letra para tirá-la.",
    otherWord: (word) => `${isolate(word)} também está na lista, mas não é esta palavra.`,
    tiles: (letters) => `As letras: ${letters}.`,
    takeBack: (letter) => `Tirar a letra ${letter}`,
  },
  rest: {
    more: {
      title: "Seu jardim está crescendo",
      about: "Cada palavra é uma planta. Escreva sem erros em dois dias diferentes, e ela floresce.",
    },
    doneToday: {
      title: "Por hoje é só!",
      about: "Volte amanhã. Uma palavra floresce quando você a acerta de primeira em dois dias.",
    },
    allLearnt: {
      title: "Você aprendeu todas!",
      about: "Você acertou cada palavra de primeira, em dois dias diferentes.",
    },
    nextRound: "Próxima rodada",
    tally: (buds, flowers, size) => `Botões: ${number(buds)}. Flores: ${number(flowers)} de ${number(size)}.`,
  },
  who: {
    title: "Quem vai aprender?",
    first: "Ainda sem nome",
    someoneElse: "É outra pessoa?",
    notYou: (name) => `Não é ${isolate(name)}?`,
    name: "Seu nome",
    add: "É minha primeira vez",
    nameFirst: "“Ainda sem nome” sou eu",
  },
  title: "Aprenda as palavras",
};
