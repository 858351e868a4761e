package api

func (s *Server) routeSaves() {}
