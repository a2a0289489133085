# Calls whose result carries no input.
kind: apis
language: php
rows:
  - call:
      - "{echo,printf,fprintf,print_r,var_dump,error_log,trigger_error,logger,info,report}"
      - "{count,sizeof,gettype,get_class,get_debug_type,defined,time,microtime,date,gmdate,now,sleep,usleep}"
      - "{,mb_}{strlen,strpos,stripos,strrpos,substr_count}"
      - "{strcmp,strcasecmp,strncmp,strncasecmp,fnmatch,array_search,array_sum,array_is_list,version_compare}"
      - "{is_string,is_array,is_object,is_scalar,is_callable,is_resource,is_a,is_subclass_of,blank,filled}"
      - "{class,method,function,property}_exists"
      - "{,a,k,u,r,ar,kr,ua,uk}sort"
      - "{DateTime,DateTimeImmutable,Carbon.Carbon,Illuminate.Support.Carbon}{,.**,().**}"
      - "{Psr.Log,Monolog,Illuminate.Support.Facades.Log,Log}.**"
      - "{,Runtime,InvalidArgument,Logic,Domain,UnexpectedValue}Exception"
      - "{Laravel.Mcp.Response,config,tempnam,sys_get_temp_dir,uniqid,stream_context_create}{,.*}"
    does: opaque
