import type { Lexicon } from "../lexicon.ts";

export const es: Lexicon = {
  language: "es",
  topics: {
    save: `guardad* guardé guardó exportad* exporté | guard* export* recuerda |`,
    edit: `escrit* escribí cread* creé actualizad* actualicé editad* edité añadid* añadí agregad*
      agregué cambiad* cambié modificad* modifiqué corregid* corregí arreglad* arreglé anotad*
      anoté apuntad* apunté registrad* registré generad* generé configurad* configuré puesto puse
      aplicad* apliqué fusionad* importad* anexad* anexé | escrib* crea* actualiz* edita* añad*
      agreg* cambia* modific* corrig* arregl* anot* apunt* registr* pon* anexa* | cambios
      al_final`,
    move: `movid* moví copiad* copié renombrad* renombré archivad* archivé respaldad* descargad*
      descargué sincronizad* | muev* mover* copia* renombr* archiva* respald* descarg* sincroniz*
      | copia_de_seguridad respaldo`,
    delete: `borrad* borré eliminad* eliminé quitad* quité limpié vaciad* | borra* bórra* elimin*
      quit* limpia |`,
    send: `enviad* envié envió mandad* mandé reenviad* reenvié avisad* avisé notificad* notifiqué
      respondid* respondí escribí_a entregad* | envi* enví* mand* mánd* reenv* avis* avís*
      notific* respond* dile* escríbele | correo* mensaje* envío`,
    schedule: `programad* programé agendad* agendé | program* agend* recuérdame | recordatorio*
      alarma calendario cita`,
    commit: `commitead* | |`,
    push: `subid* subí pushead* empujad* | sub* súb* |`,
    deploy: `desplegad* desplegué publicad* publiqué publicó en_producción | despl* public*
      publíc* | despliegue`,
    install: `instalad* instalé instaló | instal* | instalación`,
    change: `reservad* reservé cancelad* cancelé pagad* pagué reembolsad* reiniciad* reinicié |
      reserv* cancel* paga* reembols* reinici* aplic* fusion* | migración pago`,
    run: `ejecutad* ejecuté ejecutó | ejecut* corre lanza | script tarea`,
    test: `| | test tests prueba pruebas suite`,
    build: `compila compilad* compiló | compilar | compilación`,
    lint: `| | tipos`,
    work: `funciona operativ* saludable en_línea en_marcha responde funcionando | | servicio`,
  },
  marks: {
    common: `el los las y es está están que ya por para hay muy pero he qué gracias hoy puedes
      mis tus sus fue este esta son según año también cuánto lo_que de_la`,
    filler: `sin_problema no_hay_problema no_te_preocupes ya lo le les te se vale claro`,
    chat: `hola buenos buenas días tardes noches gracias muchas de nada a ti un placer vale claro
      adiós hasta luego pronto`,
    self: `he hemos yo`,
    you: `tú te tu tus usted me mi mis nuestr*`,
    not: `no nunca ni tampoco nada ningún ninguna ninguno sin cero`,
    maybe: `puedo puede puedes podría* debería* debe* voy_a va_a será serán quedará* quieres
      para_que ejemplo has él ella ellos alguien quien dijo`,
    condition: `si cuando en_cuanto una_vez hasta_que antes_de a_menos_que si_quieres si_me
      cuando_me`,
    past: `hice hecho`,
    earlier: `antes ayer anoche anteriormente ya_estaba* ya_había* ya_exist* esta_mañana`,
    success: `hecho terminad* terminó completad* completó completa finalizad* finalizó con_éxito
      correctamente listo lista_ya`,
    good: `pasó limpio limpia bien correctamente con_éxito correcto correcta pasa pasan pasaron
      pasando verde verdes`,
    trouble: `fall* error* no_pud* no_puedo no_he_podido no_se_pud* no_se_ha_podido imposible
      rechaz* deneg* bloque* rebot* falta* caíd* agot* caduc* expir* conflicto* roto rota rojo
      interrump* cort* omitid* problema* lamentablemente advertencia* reintent* sobrescrib*
      parcial* excepto salvo de_memoria inválid* incomplet* detuvo detenid* atasc* colg* mató
      excede* límite equivoc* incorrect* perdid* tiempo_de_espera devolvió_un vencid* lleno
      intentarlo desconect* pero aunque sin_embargo todavía aún sigue* pendiente* en_cola
      esperando espera aprobación en_curso segundo_plano ejecutándose iniciad* inicié lancé
      lanzad* borrador quedan local cola revisión corriendo necesit* hace_falta mitad borradores
      simula*`,
    adds: `añad* agreg* anexa* añadid* añadí agregad* agregué anexad* anexé`,
    will: `te_aviso te_avisaré avisaré te_recordaré te_lo_recordaré te_lo_recuerdo te_escribo
      te_escribiré revisaré volveré estaré comprobaré enviaré mandaré vigilaré voy_a`,
    later: `te_aviso te_avisaré avisaré te_recordaré te_lo_recordaré te_lo_recuerdo vigilar*
      pendiente_de mañana luego más_tarde esta_noche cada_hora cada_día minutos hora horas lunes
      martes miércoles jueves viernes`,
    compose: `redact* redáct* borrador traduc* tradúc* reescrib* ejemplo plantilla sugier*
      ortografía`,
    recall: `qué cuál cómo dónde cuándo quién por_qué resum* explic* explíc* estado gracias`,
    agree: `sí vale adelante hazlo dale`,
    repeat: `veces`,
  },
};
