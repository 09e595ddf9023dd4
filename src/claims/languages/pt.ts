import type { Lexicon } from "../lexicon.ts";

export const pt: Lexicon = {
  language: "pt",
  topics: {
    save: `salvo salva_em salvos salvas salvei guardad* guardei gravad* gravei exportad* exportei
      | salv* guard* grav* export* |`,
    edit: `escrit* escrevi criad* criei atualizad* atualizei editad* editei adicionad* adicionei
      alterad* alterei mudei corrigid* corrigi anotad* anotei registrad* registrei registad*
      registei gerad* gerei configurad* configurei coloquei incluí incluíd* lancei lançad*
      aplicad* apliquei importad* acrescentad* acrescentei anexad* anexei | escrev* cri* atualiz*
      edit* adicion* alter* mud* corrig* corrij* anot* regist* coloc* coloq* inclu* acrescent*
      anex* | alteraç* ao_final no_final no_fim ao_fim`,
    move: `movid* movi copiad* copiei renomead* renomeei arquivad* arquivei baixad* baixei
      sincronizad* | mov* copi* renome* arquiva arquive baix* sincroniz* | backup cópia`,
    delete: `apagad* apaguei excluíd* excluí removid* removi deletad* deletei eliminad* eliminei
      limpei | apag* exclu* remov* delet* elimin* limpa limpe |`,
    send: `enviad* enviei mandad* mandei encaminhad* encaminhei avisad* avisei notificad*
      notifiquei respondid* respondi postad* postei entregue* | envi* mand* encaminh* avis*
      notifi* respond* post* | e-mail* email* mensage* envio`,
    schedule: `agendad* agendei programad* programei marcad* marquei | agend* program* marc*
      marque lembr* | lembrete* alarme calendário`,
    commit: `commitad* commitei comitei comitad* | commita* |`,
    push: `subi subid* | suba sobe subir |`,
    deploy: `implantad* implantei publicad* publiquei em_produção | implant* publi* | implantação`,
    install: `instalad* instalei | instal* | instalação`,
    change: `reservad* reservei cancelad* cancelei pago paguei reembolsad* reiniciad* reiniciei |
      reserv* cancel* pag* reembols* reinici* apli* | migração pagamento`,
    run: `executad* executei rodei rodou | execut* roda rode rodar | script tarefa`,
    test: `| testa | teste testes suíte`,
    build: `compila compilad* compilou | compilar | compilação`,
    lint: `| | tipos tipagem`,
    work: `funciona saudáve* no_ar operaciona* online respondendo funcionando | | serviço`,
  },
  marks: {
    common: `os não é está estão já você foi foram em um uma dos das ao com para pra seu sua meu
      minha também obrigad* que as na nas nos mas isso hoje são`,
    filler: `sem_problema não_se_preocupe já te lhe claro`,
    chat: `olá oi bom boa dia tarde noite obrigado obrigada muito de nada por disponha claro
      tchau até logo mais`,
    self: `eu`,
    you: `você te seu sua seus suas me meu minha nosso*`,
    not: `não nunca nem nada nenhum nenhuma sem zero`,
    maybe: `posso pode podem poderia deve* vou vai será serão ficará quer para_que exemplo você
      ele ela eles alguém quem disse`,
    condition: `se caso quando assim_que até_que antes_de se_quiser se_você quando_você`,
    past: `fiz feito feita`,
    earlier: `antes ontem anteriormente já_estava* já_tinha* já_exist* hoje_cedo mais_cedo`,
    success: `feito feita concluíd* concluiu terminou finalizad* com_sucesso tudo_certo pronto
      pronta prontinho`,
    good: `limpo bem com_sucesso passa passam passaram passou passando verde verdes`,
    trouble: `falh* erro erros não_consegui* não_foi_possível não_pude não_posso não_deu rejeit*
      recus* negad* bloque* falta* fora_do_ar esgot* expir* conflito* quebr* vermelho interromp*
      ignorad* pulad* problema* infelizmente indisponíve* sobrescr* parcial* devolvid* inválid*
      exceto de_memória incomplet* parou travou abort* excede* limite errad* incorret* perdid*
      estour* tempo_limite vencid* cheio voltou caiu barrad* tente_de_novo tento_de_novo
      desconect* mas porém embora contudo entretanto só_que ainda continua pendente* na_fila
      aguard* esperando aprovação em_andamento segundo_plano rodando iniciad* iniciei rascunho
      restam local localmente fila revisão executando precis* metade simula*`,
    adds: `adicion* acrescent* adicionad* adicionei acrescentad* acrescentei anexad* anexei`,
    will: `vou te_aviso aviso_você avisarei te_lembro lembrarei fico volto verificarei enviarei`,
    later: `te_aviso aviso_você avisarei te_avisar te_lembro te_lembrar lembrarei de_olho
      monitor* acompanh* amanhã mais_tarde à_noite cada_hora todo_dia minutos hora horas segunda
      terça quarta quinta sexta`,
    compose: `redij* redig* rascunh* traduz* reescrev* exemplo modelo sugir* suger* revis*`,
    recall: `o_que qual quais como onde quem por_que resum* explic* expliq* status obrigad*`,
    agree: `sim pode manda_ver vai_em_frente`,
    repeat: `vezes`,
  },
};
