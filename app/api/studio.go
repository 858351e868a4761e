package api

func (s *Server) routeStudio() {}
