package api

func (s *Server) routePipeline() {}
